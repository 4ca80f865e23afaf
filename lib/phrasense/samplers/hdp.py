"""The hierarchical Dirichlet process (Teh et al. 2006), by direct assignment.

Given the weights π that all documents share, the HDP is LDA with the prior απ over endlessly many
topics. So each sweep draws π, breaking the unused topics' share into sticks, and then makes LDA's
moves, in which topics are born and die. They also split and merge.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from phrasense.samplers import priors
from phrasense.samplers.franchise import Seating
from phrasense.samplers.model import Sample, TopicModel, whole_number
from phrasense.samplers.start import warm_topics
from phrasense.samplers.state import MAX_TOPICS
from phrasense.samplers.tokens import Floats, Ints

# Topics merge more readily than they split, so the chain starts with many.
STARTING_TOPICS = 32
SPLITS_OR_MERGES = 6
# The counts keep so much room that the sticks left out hold about this share of the unused weight.
_CUT_OFF = 1e-4
_MIN_WEIGHT = 1e-100


class HDP(TopicModel):
    """`alpha` is the documents' concentration and `gamma` the corpus's.

    `n_topics`, the tables and the estimates cover the topics now in use. Their number is
    inferred, up to `max_topics`.
    """

    def __init__(
        self,
        alpha: float = 1.0,
        gamma: float = 1.0,
        beta: ArrayLike = 0.01,
        seed: int = 0,
        max_topics: int = 1000,
    ) -> None:
        self.concentration = priors.checked("alpha", alpha).item()
        self.gamma = priors.checked("gamma", gamma).item()
        self.max_topics = whole_number("max_topics", max_topics, 1, MAX_TOPICS)
        width = min(STARTING_TOPICS, max_topics)
        super().__init__(width, self.concentration / width, beta, seed)

    def _settings(self) -> dict[str, Any]:
        return {"alpha": self.concentration, "gamma": self.gamma, "max_topics": self.max_topics}

    def _starting_topics(self, counts: sparse.csr_array, docs: Ints, words: Ints) -> Ints:
        return warm_topics(counts, docs, words, self._width, self._rng)

    def _shown(self) -> Ints:
        used = self._state.totals.nonzero()[0]
        return used if used.size else np.arange(1)

    def _sweep(self) -> None:
        if self._state.topics.size:
            self._make_room()
            seating = Seating(self._state, self._rng)
            for _ in range(SPLITS_OR_MERGES):
                seating.split_or_merge(self.gamma, self._rng)
            self._draw_weights(np.bincount(seating.topics, minlength=self._width))
            super()._sweep()

    def _optimize_alpha(self) -> None:
        scale = priors.alpha_scale(self._state.docs)
        self.concentration *= scale
        self.alpha = self.alpha * scale

    def _make_room(self) -> None:
        spare = np.ceil(-np.log(_CUT_OFF) / np.log1p(1 / self.gamma))
        if self._width >= min(self.n_topics + spare, self.max_topics):
            return
        extra = int(min(1.2 * self.n_topics + spare, self.max_topics)) - self._width

        def widened(alpha: Floats) -> Floats:
            return np.pad(alpha, (0, extra), constant_values=_MIN_WEIGHT)

        self.alpha = widened(self.alpha)
        self._samples = [Sample(z, widened(alpha), beta) for z, alpha, beta in self._samples]
        self._start(self._counts, self._state.topics)

    def _draw_weights(self, tables: Ints) -> None:
        """π given each topic's number of tables (section 5.3)."""
        rng = self._rng
        weights, unused = rng.standard_gamma(tables), np.flatnonzero(tables == 0)
        left = np.append(1, rng.beta(self.gamma, 1, unused.size).cumprod())
        weights[unused] = -np.diff(left) * rng.standard_gamma(self.gamma)
        self.alpha = np.maximum(self.concentration * weights / weights.sum(), _MIN_WEIGHT)
        self._state.docs.set_prior(self._doc_prior(self.alpha))
