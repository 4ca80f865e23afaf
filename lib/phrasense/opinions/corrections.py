"""Let each label hold for its own sentence, and move the answers for similar ones.

Two clauses are as alike as their vectors.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from phrasense.encoder.learning import vector_corrections
from phrasense.opinions.clauses import Clause, Sentence
from phrasense.opinions.judging import Judge, Scores, Verdict
from phrasense.opinions.labels import Labelled, Placed, key_of
from phrasense.opinions.tagger import POLARITIES

# How far labels may move the logits of an opinion's presence, its aspects and its polarity.
_OPINION, _ASPECT, _POLARITY = 1.0, 3.0, 2.0
# An input that all clauses share, however unlike they are.
_SHARED = 0.2


class _Lesson(NamedTuple):
    """What the labels say of one clause. A weight of 0 means that they don't tell."""

    vector: Any
    logits: Any
    target: Any
    weight: Any


class CorrectedJudge(Judge):
    def __init__(self, judge: Judge, placed: Sequence[Placed]) -> None:
        self.names, self._judge = judge.names, judge
        self._fixed: dict[str, tuple[set[int], list[Verdict]]] = {}
        lessons: list[tuple[_Lesson, ...]] = []
        for each in placed:
            self._fix(each.labelled, each.given)
            lessons += self._lessons(*each)
        self._learnt: list[np.ndarray] = []
        if lessons:
            opinion, aspect, polarity = (
                _Lesson(*map(np.array, zip(*own, strict=True)))
                for own in zip(*lessons, strict=True)
            )
            # A clause may have several aspects, so each is a question of its own.
            aspects = [
                _fit(_Lesson(aspect.vector, *(part[:, at] for part in aspect[1:])), _ASPECT)
                for at in range(len(self.names))
            ]
            first, last = _fit(opinion, _OPINION), _fit(polarity, _POLARITY)
            self._learnt = [first, np.reshape(aspects, (-1, len(first))).T, last]

    def _fix(self, labelled: Labelled, given: Sequence[Verdict]) -> None:
        first = 0
        for sentence in labelled.sentences:
            own = range(first, first + len(sentence.clauses))
            self._fixed[key_of(sentence.text)] = (
                {number - first for number in labelled.covered if number in own},
                [each._replace(clause=each.clause - first) for each in given if each.clause in own],
            )
            first = own.stop

    def _lessons(
        self, labelled: Labelled, scores: Scores, given: Sequence[Verdict]
    ) -> Iterator[tuple[_Lesson, ...]]:
        """A label names an aspect once, so a clause that didn't get it may still repeat it."""
        in_sentence = np.isin(self.names, [each.attribute or "" for each in given])
        for row in labelled.covered:
            vector = labelled.clauses[row].vector
            own = [each for each in given if each.clause == row]
            aspects = np.isin(self.names, [each.attribute or "" for each in own])
            polarities = np.isin(POLARITIES, [each.polarity for each in own])
            shares = polarities / max(polarities.sum(), 1)
            yield (
                _Lesson(vector, scores.opinion[row], bool(own), bool(own) or not given),
                _Lesson(vector, scores.aspect[row], aspects, aspects | ~in_sentence),
                _Lesson(vector, scores.polarity[row], shares, bool(own)),
            )

    def scores(self, clauses: Sequence[Clause]) -> Scores:
        return self.corrected(clauses, self._judge.scores(clauses))

    def corrected(self, clauses: Sequence[Clause], scores: Scores) -> Scores:
        parts = list(scores)
        for at, weights in enumerate(self._learnt):
            parts[at] = parts[at] + _inputs([each.vector for each in clauses]) @ weights
        return Scores(*parts)

    def has_label(self, sentence: Sentence) -> bool:
        return key_of(sentence.text) in self._fixed

    def verdicts(self, sentence: Sentence) -> list[Verdict]:
        covered, given = self._fixed.get(key_of(sentence.text), (set(), []))
        guessed = [each for each in super().verdicts(sentence) if each.clause not in covered]
        # The same words with other punctuation may have other clauses.
        last = len(sentence.clauses) - 1
        placed = [each._replace(clause=min(each.clause, last)) for each in given if last >= 0]
        return sorted(guessed + placed, key=lambda each: each.clause)


def _fit(lessons: _Lesson, variance: float) -> np.ndarray:
    vectors, logits, targets, weights = lessons
    return vector_corrections(_inputs(vectors), variance, logits, targets, weights)


def _inputs(vectors: Any) -> np.ndarray:
    return np.c_[vectors, np.full(len(vectors), _SHARED)]
