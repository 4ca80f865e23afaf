"""The hierarchical Dirichlet process (Teh et al. 2006)."""

import numpy as np
from numpy.typing import ArrayLike

from phrasense.samplers.lda import LDA


class HDP(LDA):
    """Topics drawn from a Dirichlet process; columns of unused topics hold zero counts."""

    def __init__(
        self,
        alpha: float = 1.0,
        gamma: float = 1.0,
        beta: ArrayLike = 0.01,
        seed: int = 0,
        max_topics: int = 32,
    ) -> None:
        super().__init__(max_topics, alpha / max_topics, beta, seed)
        self._concentration, self.gamma = alpha, gamma

    def _sweep(self) -> None:
        """Draw tables, the shared weights, θ and φ, then every token at once."""
        rng, doc_topic = self._rng, self.doc_topic_counts
        docs, topics = np.nonzero(doc_topic)
        sizes = doc_topic[docs, topics]
        topics = np.repeat(topics, sizes)
        seated = np.arange(topics.size) - np.repeat(sizes.cumsum() - sizes, sizes)
        opens = rng.random(topics.size) * (seated + self.alpha[topics]) < self.alpha[topics]
        tables = np.bincount(topics[opens], minlength=self.n_topics)
        shared = rng.dirichlet(tables + self.gamma / self.n_topics)
        self.alpha = np.maximum(self._concentration * shared, 1e-100)
        theta = rng.standard_gamma(doc_topic + self.alpha)
        phi = rng.standard_gamma(self.topic_word_counts + self.beta).T + 1e-100
        weights = (theta[self._docs] * (phi / phi.sum(axis=0))[self._words]).cumsum(axis=1)
        self._topics = (weights < rng.random((len(weights), 1)) * weights[:, -1:]).sum(axis=1)
