"""What the report knows before any run: what each model is, and the paper's figures."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import yaml

from phrasense.files.locations import REPORT_RESOURCES
from phrasense.run.models import ModelRecord
from phrasense.study.attributes import catalogue as attribute_models
from phrasense.study.attributes.evaluation.systems import SIGNS as SIGNS
from phrasense.study.idioms import catalogue as idiom_models
from phrasense.study.idioms.evaluation.senses import INDUCERS

# A name's first letter is its significance mark.
PAPER_MODELS = {name: each.short_name for name, each in attribute_models.PAPER_MODELS.items()}
SELECTIONS = {"esel": "ESel", "mpc": "MPC"}
SET_METRICS = {"precision": "P", "recall": "R", "f1": "F"}
FACTORS = {"training_size": "Training size", "ambiguity_rate": "Ambiguity rate"}


# By area, in the order of display.
RECORDS: dict[str, Mapping[str, ModelRecord]] = {
    "attributes": attribute_models.MODELS,
    "idioms": idiom_models.MODELS | idiom_models.BASELINES,
    "senses": {each.name: each for each in INDUCERS},
}


def role(area: str, model: str) -> str:
    """`model`, `baseline`, `variant` for an ablation, or `own` for a user's system."""
    if model not in RECORDS[area]:
        return "own"
    return {"baseline": "baseline", "ablation": "variant"}.get(RECORDS[area][model].kind, "model")


def in_order(area: str, models: Iterable[str]) -> list[str]:
    """Users' systems come first."""
    models = set(models)
    return sorted(models - RECORDS[area].keys()) + [m for m in RECORDS[area] if m in models]


@cache
def paper() -> dict[str, Any]:
    return yaml.safe_load((REPORT_RESOURCES / "hartung_frank_2011.yaml").read_bytes())
