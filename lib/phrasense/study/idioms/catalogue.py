"""Every idiom model, by name, from the simplest to the best."""

from phrasense.idioms import default_model
from phrasense.idioms.model import IdiomModel
from phrasense.run.models import ModelRecord, find_models

_FOUND = find_models("phrasense.study.idioms.models", IdiomModel) | default_model.MODELS
MODELS = dict(sorted(_FOUND.items(), key=lambda item: item[1].rank))
BASELINES = {
    name: ModelRecord(name=name, kind="baseline", description=description)
    for name, description in {
        "one_label": "The same label for every sentence.",
        "context_cosine": "How alike the contexts of the phrase and of its words are.",
        "frequency": "How often the phrase occurs.",
    }.items()
}
