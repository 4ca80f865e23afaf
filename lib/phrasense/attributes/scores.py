"""What every model gives for a list of phrases."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from phrasense.phrases.pairs import Pair
from phrasense.words.weighting import shares


class Scores(NamedTuple):
    """Phrases by attributes, never negative. A phrase that the model doesn't know has zeros."""

    phrase: np.ndarray
    adjective: np.ndarray
    noun: np.ndarray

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
