"""Group one experiment's predictions by system, and choose the number of topics."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from phrasense.artifacts import Row
from phrasense.attributes.evaluation.measures import f1, phrase_counts

PAPER_TOPICS = {"ten": 42, "all": 400, "property": 400}


class System(NamedTuple):
    model: str
    composition: str | None
    selection: str
    topics: int | None


# For each seed, the predictions in the order of the experiment's phrases.
Runs = list[list[Row]]


def group_runs(predictions: Iterable[Row], phrases: Sequence[Row]) -> dict[System, Runs]:
    found: dict[System, dict[int | None, dict[tuple[str, ...], Row]]] = defaultdict(dict)
    for row in predictions:
        system = System(*(row[field] for field in System._fields))
        found[system].setdefault(row["seed"], {})[_key(row)] = row
    return {
        system: [[rows[_key(phrase)] for phrase in phrases] for rows in seeds.values()]
        for system, seeds in found.items()
    }


def _key(phrase: Row) -> tuple[str, ...]:
    return phrase["split"], phrase["adjective"], phrase["noun"]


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
