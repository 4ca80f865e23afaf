"""Group one experiment's predictions by system, and choose the number of topics."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from phrasense.run.schemas.attributes import GoldPhrase, Prediction
from phrasense.study.attributes.catalogue import PAPER_MODELS
from phrasense.study.attributes.evaluation.measures import f1, phrase_counts

PAPER_TOPICS = {"ten": 42, "all": 400, "property": 400}
SIGNS = {"multiply": "×", "add": "+"}
# What stands for a phrase that a user's system left out.
_NO_ANSWER: Any = {"selected": [], "ranking": [], "share": 0, "missing": True}


def system_label(model: str, composition: str | None) -> str:
    return f"{model} ({SIGNS[composition]})" if composition and model in PAPER_MODELS else model


class System(NamedTuple):
    model: str
    composition: str | None
    selection: str
    topics: int | None

    @property
    def columns(self) -> Any:
        """The fields, to be merged into a row of any table of scores."""
        return self._asdict()


# For each seed, the predictions in the order of the experiment's phrases.
Runs = list[list[Prediction]]


def group_runs(
    predictions: Iterable[Prediction], phrases: Sequence[GoldPhrase]
) -> dict[System, Runs]:
    found: dict[System, dict[int | None, dict[tuple[str, ...], Prediction]]] = defaultdict(dict)
    for row in predictions:
        system = System(row["model"], row["composition"], row["selection"], row["topics"])
        found[system].setdefault(row["seed"], {})[phrase_key(row)] = row
    return {
        system: [in_order_of(phrases, rows) for rows in seeds.values()]
        for system, seeds in found.items()
    }


def in_order_of(
    phrases: Sequence[GoldPhrase], rows: Mapping[tuple[str, ...], Prediction]
) -> list[Prediction]:
    """`rows` are by their `phrase_key`."""
    return [rows.get(phrase_key(phrase)) or phrase | _NO_ANSWER for phrase in phrases]


def phrase_key(phrase: GoldPhrase) -> tuple[str, ...]:
    place = phrase.get("sentence") or "", phrase.get("document") or ""
    return phrase["split"], phrase["adjective"], phrase["noun"], *place


def count_runs(runs: Mapping[System, Runs]) -> dict[System, np.ndarray]:
    """For each system: seeds by phrases by counts."""
    return {system: np.stack([phrase_counts(run) for run in each]) for system, each in runs.items()}


def choose_topics(
    counts: Mapping[System, np.ndarray], development: np.ndarray, subset: str
) -> int | None:
    """The number with the best development F under ESel, over both compositions.

    Of equally good numbers, as all are without development phrases, the nearest to the paper's.
    """
    totals: dict[int, float] = defaultdict(float)
    for system, each in counts.items():
        if system.topics and system.selection == "esel":
            totals[system.topics] += float(f1(each[:, development].sum(axis=(0, 1))))
    return max(
        sorted(totals), key=lambda k: (totals[k], -abs(k - PAPER_TOPICS[subset])), default=None
    )
