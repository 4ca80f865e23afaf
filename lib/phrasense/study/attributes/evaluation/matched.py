"""A test set like the paper's: 100 of SemCor's phrases, of which at most 22 are sparse."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence

from phrasense.run.layout import SEMCOR_GOLD
from phrasense.run.schemas.attributes import GoldPhrase
from phrasense.run.schemas.evaluation import Metric
from phrasense.study.attributes.catalogue import PAPER_MODELS
from phrasense.study.attributes.evaluation.measures import SCORES, SET_SCORES
from phrasense.study.attributes.evaluation.replication import Replication
from phrasense.study.attributes.evidence.vectors import COMPOSITIONS
from phrasense.study.statistics.resampling import bootstrap_totals, interval

MATCHED = "matched"
SIZE, MOST_SPARSE = 100, 22


def matched_phrases(phrases: Sequence[GoldPhrase], sparse: Sequence[bool]) -> list[GoldPhrase]:
    """Fewer than SIZE if the corpus is too small. No model's answer is read.

    Each turn goes to the attribute that has the fewest phrases so far, and takes its next distinct
    pair in the order of their hashes: first among those that are not sparse, and then the others.
    """
    pairs = {(p["adjective"], p["noun"]): (p, own) for p, own in zip(phrases, sparse, strict=True)}
    shuffled = sorted(pairs, key=lambda pair: hashlib.sha256(" ".join(pair).encode()).digest())
    chosen: list[GoldPhrase] = []
    taken: Counter[str] = Counter()
    for is_sparse, wanted in ((False, SIZE - MOST_SPARSE), (True, SIZE), (False, SIZE)):
        waiting = [pairs[p][0] for p in shuffled if pairs[p][1] == is_sparse]
        waiting = [phrase for phrase in waiting if phrase not in chosen]
        while waiting and len(chosen) < wanted:
            waiting.remove(phrase := min(waiting, key=lambda p: taken[p["attributes"][0]]))
            chosen.append(phrase)
            taken[phrase["attributes"][0]] += 1
        if len(chosen) < SIZE - MOST_SPARSE:
            break
    return chosen


def matched_metrics(ten: Replication, phrases: Sequence[GoldPhrase]) -> Iterator[Metric]:
    """Where the set could not be filled, its size and a note stand in place of any score."""
    where = Metric(task="attributes", gold=SEMCOR_GOLD, subset=MATCHED, split="test", chosen=True)
    where |= {"selection": "esel", "items": len(phrases)}
    if len(phrases) < SIZE:
        note = (
            f"The corpus is too small for a test set like the paper's: the patterns give vectors "
            f"to both words of {len(phrases)} of SemCor's phrases, "
            f"and {SIZE - MOST_SPARSE} are needed."
        )
        yield where | {
            "model": "pattern_vsm",
            "metric": "phrases",
            "value": len(phrases),
            "note": note,
        }
        return
    rows = list(map(ten.phrases.index, phrases))
    for model, record in PAPER_MODELS.items():
        for composition in COMPOSITIONS:
            counts = ten.counts(model, composition)[:, rows].mean(axis=0)
            resampled = bootstrap_totals(counts)
            for metric in (*SET_SCORES, "coverage"):
                low, high = interval(SCORES[metric](resampled))
                yield where | {
                    "model": model,
                    "composition": composition,
                    "topics": None if record.components else ten.papers_topics,
                    "metric": metric,
                    "value": float(SCORES[metric](counts.sum(axis=0))),
                    "low": low,
                    "high": high,
                }
