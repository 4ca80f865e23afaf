"""Every idiom model, by name, from the simplest to the best."""

from phrasense.idioms.records import IdiomModel
from phrasense.model_records import find_models

MODELS = find_models("phrasense.idioms.models", IdiomModel)
