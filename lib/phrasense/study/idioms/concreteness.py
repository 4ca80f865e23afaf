"""Lean a distribution over context words towards those as concrete as some given words."""

from collections.abc import Sequence

import numpy as np

from phrasense.words.context_words import ContextWords

# English text spreads more than this. Where most tokens have no known concreteness, as in codes or
# jargon, their tiny spread would put the few that have one dozens of deviations out.
_LEAST_SPREAD = 0.2


def leaning(vocabulary: ContextWords, words: Sequence[str], strength: float) -> np.ndarray:
    """A factor for each context word. A negative `strength` leans away from the given words.

    Concreteness is counted in standard deviations of the corpus's tokens. A given word counts for
    at most one of them, and for none if the vocabulary lacks it.
    """
    centred = vocabulary.concreteness - vocabulary.frequencies @ vocabulary.concreteness
    scores = centred / max(np.sqrt(vocabulary.frequencies @ centred**2), _LEAST_SPREAD)
    numbers = vocabulary.numbers(words)
    level = scores[numbers[numbers >= 0]].clip(-1, 1).sum() / len(words)
    return np.exp(strength * level * scores)
