"""Every attribute model, by name."""

from phrasense.run.models import ModelRecord, find_models
from phrasense.study.attributes.evidence.vectors import PaperModel
from phrasense.study.attributes.model import AttributeModel

MODELS = find_models("phrasense.study.attributes.models", ModelRecord)
PAPER_MODELS = {name: model for name, model in MODELS.items() if isinstance(model, PaperModel)}
PHRASE_MODELS = {name: model for name, model in MODELS.items() if isinstance(model, AttributeModel)}


def family(name: str, gold: str | None = None) -> list[AttributeModel]:
    """The models that one job applies: the `encoder` ones, or the `corpus` ones that need none."""
    models = (each for each in PHRASE_MODELS.values() if each.only_on in (None, gold))
    return [each for each in models if each.needs_encoder == (name == "encoder")]


def reads_wordnet(name: str) -> bool:
    """Whether the model's scores on WordNet's own examples would be circular."""
    return name in PHRASE_MODELS and PHRASE_MODELS[name].knows_wordnet


def reads_sense_counts(name: str) -> bool:
    """Whether its scores on SemCor would be, since WordNet's sense counts were taken there."""
    return name in MODELS and "adjective_links" in MODELS[name].inputs


def is_baseline(name: str) -> bool:
    return name in MODELS and MODELS[name].kind == "baseline"
