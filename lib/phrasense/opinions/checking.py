"""Choose the sentences most worth checking, and tell from their labels how good the answers are."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from phrasense.corpus.intervals import Estimate, share
from phrasense.encoder.heads import logistic
from phrasense.opinions.clauses import Sentence
from phrasense.opinions.corrections import CorrectedJudge
from phrasense.opinions.judging import Judge, Scores, Verdict
from phrasense.opinions.labels import Placed
from phrasense.words.weighting import softmax

# Even a sentence with no doubtful opinion may be drawn, or its mistakes would never be counted.
_LEAST_DOUBT = 0.1
_FOLDS = 5
_MEASURES: dict[str, Callable[[Verdict], object]] = {
    "aspects": lambda each: each.attribute,
    "aspects with polarity": lambda each: each.attribute and (each.attribute, each.polarity),
    "complaints": lambda each: each.polarity == "negative" and (each.attribute or True),
}


class Accuracy(NamedTuple):
    """`right` is the share of the answers that the labels confirm, and `found` the reverse."""

    measure: str
    sentences: int
    right: Estimate
    found: Estimate

    def __str__(self) -> str:
        right, found = ("{:.0%} ({:.0%} to {:.0%})".format(*each) for each in self[2:])
        return f"{self.measure}: {right} of those counted are right, and {found} of yours are found"


def worth_checking(
    judge: Judge, sample: Sequence[Sentence], count: int
) -> list[tuple[Sentence, float]]:
    """Doubtful sentences of all kinds, each with the number of sentences that it stands for.

    They are lined up by aspect and polarity, and drawn at even steps of their summed doubt.
    """
    scores = [judge.scores(sentence.clauses) for sentence in sample]
    doubt = np.array(list(map(_doubt, scores)))
    if count >= len(sample):
        return [(sample[at], 1.0) for at in np.argsort(-doubt, kind="stable")]
    chances = doubt * count / doubt.sum()
    while chances.max() > 1:
        is_sure = chances >= 1
        chances = np.where(is_sure, 1, doubt * (count - is_sure.sum()) / doubt[~is_sure].sum())
    kinds = [
        str(min(own, key=lambda each: each.confidence)[1:3]) if own else ""
        for own in map(judge.decide, scores)
    ]
    order = np.argsort(kinds, kind="stable")
    drawn = order[np.searchsorted(np.cumsum(chances[order]), np.arange(count) + 0.5)]
    # In the sample's random order, so that a user who stops early has still checked a fair part.
    return [(sample[at], round(1 / float(chances[at]), 1)) for at in np.sort(drawn)]


def _doubt(scores: Scores) -> float:
    """Labels teach most where no listed word settles the aspect."""
    aspects, polarities = logistic(scores.aspect), softmax(scores.polarity)
    doubt = (aspects * (1 - aspects) * ~scores.listed).sum(axis=1)
    doubt += (1 - polarities.max(axis=1)) * logistic(scores.opinion) / 2
    return _LEAST_DOUBT + float(doubt.sum()) ** 2


def accuracy(judge: Judge, placed: Sequence[Placed]) -> Iterator[Accuracy]:
    """Each sentence is judged by a model that has learnt from the labels of others only."""
    pairs = []
    for fold in range(_FOLDS):
        others = [each for at, each in enumerate(placed) if at % _FOLDS != fold]
        corrected = CorrectedJudge(judge, others)
        for each, scores, given in placed[fold::_FOLDS]:
            guessed = corrected.decide(corrected.corrected(each.clauses, scores))
            covered = each.covered
            guessed = [verdict for verdict in guessed if verdict.clause in covered]
            pairs.append((each.weight, guessed, given))
    for measure, key in _MEASURES.items():
        right, found = [], []
        for weight, *answers in pairs:
            ours, theirs = (set(filter(None, map(key, own))) for own in answers)
            right += [(weight, each in theirs) for each in ours]
            found += [(weight, each in ours) for each in theirs]
        if right and found:
            yield Accuracy(measure, len(placed), _weighted_share(right), _weighted_share(found))


def _weighted_share(trials: Sequence[tuple[float, bool]]) -> Estimate:
    """Uneven weights tell as much as fewer even ones would (Kish's effective sample size)."""
    weights, hits = np.array(trials).T
    value, size = (
        float(weights @ hits / weights.sum()),
        round(weights.sum() ** 2 / (weights @ weights)),
    )
    _, low, high = share(round(value * size), size)
    return Estimate(value, min(low, value), max(high, value))
