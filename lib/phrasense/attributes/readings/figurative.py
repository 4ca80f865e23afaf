"""Whether an adjective is figurative with a noun, judged by the kinds of word that they are.

A matrix weighs each direction of the adjective's vector with each of the noun's. So it can learn
that adjectives of touch are figurative with nouns of feeling, and apply that to any adjective.
"""

from functools import lru_cache

import numpy as np

from phrasense.attributes.readings.knowledge import FOLDER, arrays
from phrasense.attributes.readings.noun_kinds import categories_vector
from phrasense.attributes.readings.word_vectors import word_vector

FIGURATIVE = FOLDER / "figurative.npz"
_CATEGORIES_WEIGHT = 0.6
_WITHOUT_NOUN = -1.0  # or with one that is unknown: most uses are literal


def noun_vector(noun: str, with_encoder: bool) -> np.ndarray:
    return np.append(word_vector(noun, with_encoder), _CATEGORIES_WEIGHT * categories_vector(noun))


def inputs(adjective: str, noun: str, with_encoder: bool) -> tuple[np.ndarray, np.ndarray, float]:
    """The two sides of the matrix, each with a constant, and the cosine of the words."""
    first, second = word_vector(adjective, with_encoder), noun_vector(noun, with_encoder)
    one = np.float32(1)
    return np.append(first, one), np.append(second, one), float(first @ second[: len(first)])


@lru_cache(20_000)
def mismatch(adjective: str, noun: str, with_encoder: bool) -> float:
    """The log-odds that the use is figurative."""
    first, second, cosine = inputs(adjective, noun, with_encoder)
    if not second[:-1].any():
        return _WITHOUT_NOUN
    stored = arrays(FIGURATIVE)
    return float(first @ stored["matrix"] @ second + stored["cosine"] * cosine)
