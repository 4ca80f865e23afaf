"""What every model gives for a list of phrases."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from phrasense.phrases.pairs import Pair
from phrasense.words.weighting import shares


class Scores(NamedTuple):
    """Phrases by attributes, never negative. A phrase that the model doesn't know has zeros.

    If a model has the chance that `none` applies, `phrase` holds the chances of the attributes.
    """

    phrase: np.ndarray
    adjective: np.ndarray
    noun: np.ndarray
    none: np.ndarray | None = None

    @classmethod
    def of_chances(cls, chances: np.ndarray) -> "Scores":
        """From a matrix whose last column is for none."""
        return cls(chances[:, :-1], chances[:, :-1], chances[:, :-1], chances[:, -1])

    @property
    def chances(self) -> np.ndarray:
        if self.none is None:
            return np.column_stack([shares(self.phrase), np.zeros(len(self.phrase))])
        return np.column_stack([self.phrase, self.none])

    def given_adjectives(self, alone: np.ndarray) -> "Scores":
        """With the noun's part as the factor by which it changes what the adjective says alone."""
        factors = np.divide(self.phrase, alone, out=np.zeros(alone.shape), where=alone > 0)
        return self._replace(adjective=alone, noun=factors)

    @classmethod
    def product(cls, adjective: np.ndarray, noun: np.ndarray) -> "Scores":
        return cls(shares(adjective * noun), shares(adjective), shares(noun))

    @classmethod
    def without_noun(cls, adjective: np.ndarray) -> "Scores":
        return cls.product(adjective, np.ones(adjective.shape))


Scorer = Callable[[Sequence[Pair]], Scores]


def words_of(pairs: Sequence[Pair], role: str) -> list[str]:
    """The adjectives or the nouns. The noun of a lone adjective is empty."""
    return [getattr(pair, role) or "" for pair in pairs]
