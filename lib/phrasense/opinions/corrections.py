"""Let each label hold for its own sentence, and move the answers for similar ones."""

from collections.abc import Sequence

import numpy as np

from phrasense.encoder.learning import Corrections
from phrasense.opinions.clauses import Clause, Sentence
from phrasense.opinions.judging import Judge, Scores, Verdict
from phrasense.opinions.labels import Labelled, key_of
from phrasense.opinions.tagger import POLARITIES

# How far labels may move the logits of an opinion's presence, its aspect and its polarity.
_VARIANCES = (2.0, 8.0, 2.0)
# The part of that which all clauses share, however unlike they are.
_SHARED = 0.05


class CorrectedJudge(Judge):
    def __init__(self, judge: Judge, labelled: Sequence[Labelled]) -> None:
        self.names, self._judge = judge.names, judge
        self._fixed: dict[str, tuple[set[int], list[Verdict]]] = {}
        lessons: list[list[tuple[np.ndarray, np.ndarray, np.ndarray]]] = [[], [], []]
        for each in labelled:
            given, scores = each.verdicts(judge), judge.scores(each.clauses)
            self._fix(each, given)
            for number in each.covered:
                for part, target in enumerate(self._targets(number, given, scores)):
                    if target is not None:
                        lessons[part].append(
                            (each.clauses[number].vector, scores[part][number], target)
                        )
        self._learnt = {}
        for part, own in enumerate(lessons):
            if own:
                vectors, logits, targets = map(np.array, zip(*own, strict=True))
                covariance = _VARIANCES[part] * _likeness(vectors, vectors)
                self._learnt[part] = (
                    vectors,
                    Corrections(range(len(own)), covariance, logits, targets),
                )

    def _fix(self, labelled: Labelled, given: Sequence[Verdict]) -> None:
        first = 0
        for sentence in labelled.sentences:
            own = range(first, first + len(sentence.clauses))
            self._fixed[key_of(sentence.text)] = (
                {number - first for number in labelled.covered if number in own},
                [each._replace(clause=each.clause - first) for each in given if each.clause in own],
            )
            first = own.stop

    def _targets(
        self, number: int, given: Sequence[Verdict], scores: Scores
    ) -> tuple[np.ndarray | None, ...]:
        """Whether a clause is an opinion, and its aspects and polarity, where the labels tell."""
        if own := [each for each in given if each.clause == number]:
            aspects, polarities = {each.attribute for each in own}, {each.polarity for each in own}
            return np.array(True), _flags(self.names, aspects), _flags(POLARITIES, polarities)
        guess = self.names[scores.aspect[number].argmax()]
        if guess in {each.attribute for each in given}:
            return None, None, None  # It may repeat what another clause says.
        return np.array(False), _flags(self.names, {None}), None

    def scores(self, clauses: Sequence[Clause]) -> Scores:
        scores = list(self._judge.scores(clauses))
        vectors = np.array([clause.vector for clause in clauses])
        for part, (known, corrections) in self._learnt.items():
            covariance = _VARIANCES[part] * _likeness(vectors, known)
            scores[part] = scores[part] + corrections.shift(covariance)
        return Scores(*scores)

    def has_label(self, sentence: Sentence) -> bool:
        return key_of(sentence.text) in self._fixed

    def verdicts(self, sentence: Sentence) -> list[Verdict]:
        covered, given = self._fixed.get(key_of(sentence.text), (set(), []))
        guessed = [each for each in super().verdicts(sentence) if each.clause not in covered]
        # The same words with other punctuation may have fewer clauses.
        last = len(sentence.clauses) - 1
        placed = [each._replace(clause=min(each.clause, last)) for each in given if last >= 0]
        return sorted(guessed + placed, key=lambda each: each.clause)


def _likeness(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return _SHARED + (first.astype(float) @ second.T.astype(float))


def _flags(names: Sequence[str | None], chosen: set) -> np.ndarray:
    return np.array([name in chosen for name in names])
