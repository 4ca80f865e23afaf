"""What a context is about, by the corpus's word vectors, and how near that lies to given words."""

import numpy as np
import pyarrow as pa

from phrasense.words.context_words import ContextWords
from phrasense.words.contexts import context_weights
from phrasense.words.weighting import unit

# Words commoner than this weigh little in a topic (Arora et al. 2017).
COMMON_WORD = 1e-3


class Topics:
    def __init__(self, words: ContextWords, background: pa.Table) -> None:
        frequencies = words.frequencies
        rarity = COMMON_WORD / (COMMON_WORD + frequencies)
        centred = words.vectors - frequencies @ words.vectors
        self.vectors = (centred * rarity[:, None]).astype(np.float32)
        contexts = context_weights(background["contexts"][0].values, len(frequencies))
        usual = unit(contexts @ self.vectors)
        self._mean = usual.sum(axis=0) / max(len(usual), 1)
        self._covariance = (usual - self._mean).T @ (usual - self._mean) / max(len(usual), 1)

    def cohesion(self, topics: np.ndarray, meanings: np.ndarray) -> np.ndarray:
        """How closely each topic resembles each meaning, in deviations from random contexts.

        The lowest score counts.
        """
        spread = np.sqrt((meanings @ self._covariance * meanings).sum(axis=1).clip(min=0))
        return ((topics - self._mean) @ meanings.T / (spread + 1e-6)).min(axis=-1)
