"""What a context is about, by the corpus's word vectors, and how near that lies to given words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from phrasense.english.tokens import tokenize
from phrasense.words.context_words import ContextWords
from phrasense.words.contexts import context_weights, nearness
from phrasense.words.weighting import unit

# Words commoner than this weigh little in a topic (Arora et al. 2017).
COMMON_WORD = 1e-3
_CHARACTERS_READ = 300


class Evidence(NamedTuple):
    """What the corpus says of one sentence."""

    cohesion: float  # with the phrase's words
    concreteness: float  # of its words


NO_EVIDENCE = Evidence(np.nan, np.nan)


class Topics:
    def __init__(self, words: ContextWords, background: pa.Table) -> None:
        self._words, frequencies = words, words.frequencies
        rarity = COMMON_WORD / (COMMON_WORD + frequencies)
        centred = words.vectors - frequencies @ words.vectors
        self.vectors = (centred * rarity[:, None]).astype(np.float32)
        contexts = context_weights(background["contexts"][0].values, len(frequencies))
        self._concreteness = words.concreteness - frequencies @ words.concreteness
        usual = unit(contexts @ self.vectors)
        self._mean = usual.sum(axis=0) / max(len(usual), 1)
        self._covariance = (usual - self._mean).T @ (usual - self._mean) / max(len(usual), 1)

    def cohesion(self, topics: np.ndarray, meanings: np.ndarray) -> np.ndarray:
        """How closely each topic resembles each meaning, in deviations from random contexts.

        The lowest score counts.
        """
        spread = np.sqrt((meanings @ self._covariance * meanings).sum(axis=1).clip(min=0))
        return ((topics - self._mean) @ meanings.T / (spread + 1e-6)).min(axis=-1)

    def evidence(self, before: str, after: str, words: Sequence[str]) -> Evidence:
        """From the text around a phrase of these words. NaN where the corpus lacks the words."""
        own = self._words.numbers(words)
        left = self._known(before[-_CHARACTERS_READ:])[::-1]
        right = self._known(after[:_CHARACTERS_READ])
        near = np.concatenate([left, right])
        distances = 1 + np.concatenate([np.arange(len(left)), np.arange(len(right))])
        weights = nearness(distances) * ~np.isin(near, own)
        if not weights.any():
            return NO_EVIDENCE
        topic = unit(weights @ self.vectors[near])
        meanings = self._words.vectors[own[own >= 0]]
        return Evidence(
            float(self.cohesion(topic, meanings)) if len(meanings) else np.nan,
            weights @ self._concreteness[near] / (weights.sum() + 1),
        )

    def _known(self, text: str) -> np.ndarray:
        numbers = self._words.numbers(tokenize(text.lower()))
        return numbers[numbers >= 0]
