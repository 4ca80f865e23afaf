"""Latent Dirichlet allocation (Blei et al. 2003)."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from phrasense.samplers.model import TopicModel
from phrasense.samplers.settling import gains_from_settling, settle
from phrasense.samplers.start import warm_topics
from phrasense.samplers.state import State
from phrasense.samplers.tokens import Ints


class LDA(TopicModel):
    """`alpha` is per topic and `beta` per word: each is one number, or a vector.

    Without `warm_start` the tokens begin in topics drawn uniformly: slower to settle, but a
    sterner test when chains are compared for convergence.
    """

    def __init__(
        self,
        n_topics: int,
        alpha: ArrayLike,
        beta: ArrayLike,
        seed: int = 0,
        *,
        warm_start: bool = True,
    ) -> None:
        super().__init__(n_topics, alpha, beta, seed)
        self._warm_start = bool(warm_start)

    def _settings(self) -> dict[str, Any]:
        return {
            "n_topics": self._width,
            "alpha": self.alpha.tolist(),
            "warm_start": self._warm_start,
        }

    def _starting_topics(self, counts: sparse.csr_array, docs: Ints, words: Ints) -> Ints:
        if not self._warm_start:
            return self._rng.integers(self._width, size=docs.size)
        topics = warm_topics(counts, docs, words, self._width, self._rng)
        if not gains_from_settling(counts.sum(axis=1), self._width):
            return topics
        state = State(docs, words, topics, counts.shape, self._width)
        state.docs.set_prior(np.full((1, 1), self.alpha.mean()))
        state.set_beta(np.full(1, self.beta.mean()))
        settle(state, self._rng)
        return state.topics
