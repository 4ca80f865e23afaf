"""Every idiom model, by name, from the simplest to the best."""

from phrasense.idioms import default_model
from phrasense.idioms.model import IdiomModel
from phrasense.run.models import find_models

_FOUND = find_models("phrasense.study.idioms.models", IdiomModel) | default_model.MODELS
MODELS = dict(sorted(_FOUND.items(), key=lambda item: item[1].rank))
