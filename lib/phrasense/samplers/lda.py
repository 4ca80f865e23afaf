"""Latent Dirichlet allocation by collapsed Metropolis-Hastings sampling."""

from collections.abc import Callable
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

DEFAULT_SWEEPS = 1000


class LDA:
    """LDA with per-topic prior `alpha` and per-word prior `beta` (a scalar or a vector)."""

    def __init__(self, n_topics: int, alpha: float, beta: ArrayLike, seed: int = 0) -> None:
        if n_topics < 1 or alpha <= 0 or np.any(np.asarray(beta) <= 0):
            raise ValueError("n_topics, alpha and beta must be positive")
        self.n_topics = n_topics
        self.alpha = np.full(n_topics, float(alpha))
        self.beta = np.asarray(beta, dtype=np.float64)
        self._rng = np.random.default_rng(seed)
        self._samples: list[NDArray[np.intp]] = []
        self._started = False

    def fit(
        self,
        counts: Any,
        sweeps: int = DEFAULT_SWEEPS,
        *,
        average_every: int | None = None,
        progress: Callable[[int], None] | None = None,
    ) -> Self:
        """Continue the chain; estimates average over every `average_every`th sweep of this call."""
        if not self._started:
            self._start(sparse.coo_array(counts))
        self._samples = []
        for sweep in range(1, sweeps + 1):
            self._sweep()
            if average_every and sweep % average_every == 0:
                self._samples.append(self._topics.copy())
            if progress:
                progress(sweep)
        return self

    @property
    def doc_topic_counts(self) -> NDArray[np.intp]:
        """Documents × topics."""
        return self._count(self._docs, self._topics, self._shape[0])

    @property
    def topic_word_counts(self) -> NDArray[np.intp]:
        """Topics × words."""
        return self._count(self._words, self._topics, self._shape[1]).T

    def doc_topics(self) -> NDArray[np.float64]:
        """θ, documents × topics."""
        samples = self._samples or [self._topics]
        return np.asarray(sum(map(self._theta, samples)) / len(samples))

    def topic_words(self) -> NDArray[np.float64]:
        """φ, topics × words."""
        samples = self._samples or [self._topics]
        return np.asarray(sum(map(self._phi, samples)) / len(samples))

    def doc_words(self) -> NDArray[np.float64]:
        """P(word | document), documents × words."""
        samples = self._samples or [self._topics]
        return np.asarray(sum(self._theta(z) @ self._phi(z) for z in samples) / len(samples))

    def _theta(self, topics: Any) -> Any:
        weights = self._count(self._docs, topics, self._shape[0]) + self.alpha
        return weights / weights.sum(axis=1, keepdims=True)

    def _phi(self, topics: Any) -> Any:
        weights = self._count(self._words, topics, self._shape[1]).T + self.beta
        return weights / weights.sum(axis=1, keepdims=True)

    def _count(self, rows: Any, topics: Any, n_rows: int) -> NDArray[np.intp]:
        flat = np.bincount(rows * self.n_topics + topics, minlength=n_rows * self.n_topics)
        return flat.reshape(n_rows, self.n_topics)

    def _start(self, counts: Any) -> None:
        self._started, self._shape = True, counts.shape
        repeats = counts.data.astype(np.intp)
        self._docs = np.repeat(counts.row, repeats).astype(np.intp)
        self._words = np.repeat(counts.col, repeats).astype(np.intp)
        self._topics = self._rng.integers(self.n_topics, size=self._docs.size)

    def _sweep(self) -> None:
        """Blocks of tokens draw another token's topic, from their word and from their document."""
        rng, topics, size = self._rng, self._topics, self.n_topics
        beta = np.broadcast_to(self.beta, self._shape[1])
        alpha = np.broadcast_to(self.alpha[0], self._shape[0])
        blocks = np.array_split(rng.permutation(topics.size), 12)
        totals = np.bincount(topics, minlength=size) + beta.sum()
        sides = [(self._words, beta), (self._docs, alpha)]
        for (groups, prior), (others, other_prior) in (sides, sides[::-1]):
            order = np.argsort(groups, kind="stable")
            lengths = np.bincount(groups, minlength=prior.size)
            starts = lengths.cumsum() - lengths
            table = self._count(others, topics, other_prior.size).ravel()
            for block in blocks:
                group, old, row = groups[block], topics[block], others[block] * size
                pick = rng.random(block.size) * (lengths[group] + size * prior[group])
                donor = order[starts[group] + np.minimum(pick.astype(int), lengths[group] - 1)]
                fresh = rng.integers(size, size=block.size)
                new = np.where(pick < lengths[group], topics[donor], fresh)
                mass = other_prior[others[block]]
                gain = (table[row + new] + mass) * (totals[old] - 1)
                loss = (table[row + old] - 1 + mass) * totals[new]
                moved = np.flatnonzero(rng.random(block.size) * loss < gain)
                old, new, row = old[moved], new[moved], row[moved]
                topics[block[moved]] = new
                np.add.at(table, row + new, 1)
                np.subtract.at(table, row + old, 1)
                totals += np.bincount(new, minlength=size) - np.bincount(old, minlength=size)
