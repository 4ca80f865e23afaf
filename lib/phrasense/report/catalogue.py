"""What the report knows before any run: what each model is, and the paper's figures."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import yaml

from phrasense.locations import RESOURCES
from phrasense.tables import read_table

REPORT_RESOURCES = RESOURCES / "report"
# These change no result, so that a change of them reruns nothing, the report included.
UNRECORDED = {"parser": {"device", "threads"}}
# A name's first letter is its significance mark.
PAPER_MODELS = {
    "controlled_lda": "C-LDA",
    "labeled_lda": "L-LDA",
    "dependency_vsm": "DepVSM",
    "pattern_vsm": "PattVSM",
}
SIGNS = {"multiply": "×", "add": "+"}
SELECTIONS = {"esel": "ESel", "mpc": "MPC"}
SET_METRICS = {"precision": "P", "recall": "R", "f1": "F"}
FACTORS = {"training_size": "Training size", "ambiguity_rate": "Ambiguity rate"}


class Model(NamedTuple):
    """`kind` is `model`, `baseline`, or `variant` for one that is there to be compared with."""

    kind: str = "model"
    description: str = ""


@cache
def _models() -> dict[tuple[str, str], Model]:
    rows = read_table(REPORT_RESOURCES / "models.tsv", ["area", "model", *Model._fields])
    return {(row["area"], row["model"]): Model(row["kind"], row["description"]) for row in rows}


def describe(area: str, model: str) -> Model:
    """`area` is `attributes`, `idioms` or `senses`."""
    return _models().get((area, model), Model())


def in_order(area: str, models: Iterable[str]) -> list[str]:
    """The distinct models as models.tsv lists them, then the others, then the baselines."""
    places = {model: place for place, (listed, model) in enumerate(_models()) if listed == area}
    return sorted(
        set(models),
        key=lambda m: (describe(area, m).kind == "baseline", places.get(m, len(_models())), m),
    )


@cache
def paper() -> dict[str, Any]:
    return yaml.safe_load((REPORT_RESOURCES / "hartung_frank_2011.yaml").read_bytes())
