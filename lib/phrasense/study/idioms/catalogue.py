"""Every idiom model, by name, from the simplest to the best."""

from phrasense.idioms.model import IdiomModel
from phrasense.run.models import find_models

MODELS = find_models("phrasense.study.idioms.models", IdiomModel)
