"""The hierarchical Dirichlet process (Teh et al. 2006), by direct assignment.

Given the weights π that all documents share, the HDP is LDA with the prior απ over endlessly many
topics. So each sweep draws π, breaking the unused topics' share into sticks, and then makes LDA's
moves, in which topics are born and die.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from phrasense.samplers import priors
from phrasense.samplers.model import TopicModel, whole_number
from phrasense.samplers.tokens import Ints, ranges

STARTING_TOPICS = 16
_MIN_WEIGHT = 1e-100


class HDP(TopicModel):
    """`alpha` is the documents' concentration and `gamma` the corpus's.

    `n_topics`, the tables and the estimates cover the topics now in use. `max_topics` is only
    room: each spare place shrinks the prior's share that is cut off by about γ / (1 + γ).
    """

    def __init__(
        self,
        alpha: float = 1.0,
        gamma: float = 1.0,
        beta: ArrayLike = 0.01,
        seed: int = 0,
        max_topics: int = 64,
    ) -> None:
        self.concentration = priors.checked("alpha", alpha).item()
        self.gamma = priors.checked("gamma", gamma).item()
        super().__init__(max_topics, alpha / whole_number("max_topics", max_topics, 1), beta, seed)

    def _settings(self) -> dict[str, Any]:
        return {"alpha": self.concentration, "gamma": self.gamma, "max_topics": self._width}

    def _starting_topics(self, counts: sparse.csr_array, docs: Ints, words: Ints) -> Ints:
        n_topics = min(STARTING_TOPICS, self._width)
        return self._rng.integers(n_topics, size=docs.size)

    def _shown(self) -> Ints:
        used = self._state.totals.nonzero()[0]
        return used if used.size else np.arange(1)

    def _sweep(self) -> None:
        if self._state.topics.size:
            self._draw_weights()
            super()._sweep()

    def _optimize_alpha(self) -> None:
        scale = priors.alpha_scale(self._state.docs)
        self.concentration *= scale
        self.alpha = self.alpha * scale

    def _draw_weights(self) -> None:
        """Tables given the topics, then π given the tables (section 5.3)."""
        rng, docs = self._rng, self._state.docs
        slots = docs.counts.nonzero()[0]
        sizes = docs.counts.take(slots)
        topics = (slots % self._width).repeat(sizes)
        seated, prior = ranges(np.zeros_like(sizes), sizes), self.alpha.take(topics)
        opens_table = rng.random(topics.size) * (seated + prior) < prior
        tables = np.bincount(topics, opens_table, minlength=self._width)
        weights, unused = rng.standard_gamma(tables), np.flatnonzero(tables == 0)
        left = np.append(1, rng.beta(self.gamma, 1, unused.size).cumprod())
        weights[unused] = -np.diff(left) * rng.standard_gamma(self.gamma)
        self.alpha = np.maximum(self.concentration * weights / weights.sum(), _MIN_WEIGHT)
        docs.set_prior(self._doc_prior(self.alpha))
