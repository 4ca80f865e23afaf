"""Scores of attribute selection, from a row of counts for each phrase."""

from collections.abc import Sequence

import numpy as np

from phrasense.run.schemas.attributes import GoldPhrase, Prediction
from phrasense.study.statistics.resampling import Measure, ratio

CORRECT, SELECTED, GOLD, FIRST_RIGHT, IN_FIVE, ANSWERED, PHRASES = range(7)


def phrase_counts(predictions: Sequence[Prediction]) -> np.ndarray:
    counts = []
    for row in predictions:
        gold = set(row["attributes"])
        counts.append(
            (
                len(gold.intersection(row["selected"])),
                len(row["selected"]),
                len(gold),
                not gold.isdisjoint(row["ranking"][:1]),
                not gold.isdisjoint(row["ranking"][:5]),
                bool(row["selected"]),
                1,
            )
        )
    return np.array(counts, dtype=np.int64).reshape(-1, PHRASES + 1)


def clusters_of(phrases: Sequence[GoldPhrase]) -> list[object]:
    """What is resampled: the document of a phrase that has one, or else the phrase itself."""
    return [phrase.get("document") or row for row, phrase in enumerate(phrases)]


def _share(part: int, whole: int) -> Measure:
    return lambda totals: ratio(totals[..., part], totals[..., whole])


def f1(totals: np.ndarray) -> np.ndarray:
    return ratio(2 * totals[..., CORRECT], totals[..., SELECTED] + totals[..., GOLD])


SET_SCORES: dict[str, Measure] = {
    "precision": _share(CORRECT, SELECTED),
    "recall": _share(CORRECT, GOLD),
    "f1": f1,
}
SCORES: dict[str, Measure] = SET_SCORES | {
    "top1": _share(FIRST_RIGHT, PHRASES),
    "top5": _share(IN_FIVE, PHRASES),
    "coverage": _share(ANSWERED, PHRASES),
}
