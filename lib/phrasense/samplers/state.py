"""The state of a collapsed LDA chain: each token's topic, and the counts that follow from it.

Documents and words enter p(w, z) alike, so one class, `Side`, holds either, and each move is
written once for both. A document or word is the *owner* of its tokens, and a *slot* is an
(owner, topic) pair, numbered owner × K + topic.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import gammaln

from phrasense.samplers.tokens import Floats, Ints

MAX_TOPICS = 2**15 - 1

# A block's tokens move at once, each blind to the others' moves. More blocks mean less bias;
# larger blocks spread NumPy's cost a call, until they outgrow the cache.
MIN_BLOCKS = 16
BLOCK_TOKENS = 8192

_ONE = np.int32(1)  # ufunc.at is fast only when the operand has the table's own type
_CDF_STEPS = 2**32


@dataclass(frozen=True)
class Owners:
    """For some tokens, what a draw from their owners needs, gathered once."""

    index: Ints
    start: Floats
    length: Floats


class Side:
    """The documents or the words: their counts by topic, and their Dirichlet prior."""

    def __init__(self, owners: Ints, n_owners: int, n_topics: int, topics: Ints) -> None:
        self.owners, self.n_topics = owners, n_topics
        self.rows = owners * n_topics
        self.lengths = np.bincount(owners, minlength=n_owners)
        self.counts = np.zeros(n_owners * n_topics, dtype=np.int32)
        np.add.at(self.counts, self.rows + topics, _ONE)
        self._starts = self.lengths.cumsum() - self.lengths
        is_sorted = (owners[1:] >= owners[:-1]).all()
        self.order = None if is_sorted else np.argsort(owners, kind="stable")

    def set_prior(self, prior: Floats) -> None:
        """`prior` broadcasts to owners × topics; a zero bars that owner from that topic."""
        shape = (self.lengths.size, self.n_topics)
        self.prior = prior
        self._constant = float(prior.flat[0]) if prior.size and np.ptp(prior) == 0 else None
        self.varies_by_topic = self._constant is None and prior.shape[1] > 1
        row_sums = np.broadcast_to(prior, (len(prior), self.n_topics)).sum(axis=1)
        self.mass = np.broadcast_to(row_sums, shape[0]).copy()
        if self._constant is not None:
            self._log_gammas = gammaln(np.arange(self.lengths.max(initial=0) + 1) + self._constant)
        elif self.varies_by_topic:
            self._by_slot = np.broadcast_to(prior, shape).ravel()
            # Integers, so that rounding can never carry a draw into a barred topic.
            cdf = prior.cumsum(axis=1)
            steps = (cdf / cdf[:, -1:] * _CDF_STEPS).astype(np.int64)
            self._cdf = (steps + np.arange(len(prior))[:, None] * _CDF_STEPS).ravel()

    def prior_at(self, slots: Ints) -> Any:
        """The prior's value in each slot, or one number for them all."""
        if self._constant is not None:
            return self._constant
        if self.varies_by_topic:
            return self._by_slot.take(slots)
        return self.prior.take(slots // self.n_topics)

    def log_rising(self, slots: Ints, base: Any, added: Ints) -> Any:
        """log Γ(base + added + prior) - log Γ(base + prior), for each slot."""
        if self._constant is not None:
            return self._log_gammas.take(base + added) - self._log_gammas.take(base)
        start = base + self.prior_at(slots)
        return gammaln(start + added) - gammaln(start)

    def owners_of(self, tokens: Ints | slice) -> Owners:
        """The argument of `draw` for these tokens."""
        index = self.owners[tokens].copy()
        start, length = self._starts.take(index), self.lengths.take(index)
        return Owners(index, start.astype(np.float64), length.astype(np.float64))

    def draw(self, owners: Owners, topics: Ints, rng: np.random.Generator) -> Ints:
        """For each owner a topic ∝ count + prior, in constant time.

        That is the topic of one of its tokens, picked at random, or else a draw from the prior
        (Yuan et al. 2015).
        """
        mass = self.mass.take(owners.index) if self._constant is None else self.mass[0]
        pick = rng.random(owners.index.size)
        pick *= owners.length + mass
        fresh = (pick >= owners.length).nonzero()[0]
        pick += owners.start
        donors = pick.astype(np.intp)
        if self.order is not None:
            donors = self.order.take(donors, mode="clip")
        drawn = topics.take(donors, mode="clip")
        uniform = rng.random(fresh.size)
        if self.varies_by_topic:
            points = (uniform * _CDF_STEPS).astype(np.int64)
            if len(self.prior) > 1:
                points += owners.index.take(fresh) * _CDF_STEPS
            drawn[fresh] = self._cdf.searchsorted(points, side="right") % self.n_topics
        else:
            drawn[fresh] = uniform * self.n_topics
        return drawn

    def table(self) -> Ints:
        """The counts as owners × topics: a view, not a copy."""
        return self.counts.reshape(-1, self.n_topics)

    def log_numerator(self, topics: Ints) -> float:
        """Σ log Γ(count + prior) / Γ(prior), shared out among the tokens to skip empty slots."""
        slots = self.rows + topics
        counts = self.counts.take(slots)
        return float((self.log_rising(slots, 0, counts) / counts).sum())


@dataclass(frozen=True)
class Block:
    """Every nth token, so that each word's and each document's tokens spread over the blocks."""

    tokens: Ints
    stride: slice
    owners: dict[Side, Owners]


class State:
    """Tokens ordered by word and then by document, their topics, and the three count tables."""

    def __init__(
        self, docs: Ints, words: Ints, topics: Ints, shape: tuple[int, int], n_topics: int
    ) -> None:
        self.n_topics = n_topics
        self.topics = topics.astype(np.int16)
        self.docs = Side(docs, shape[0], n_topics, topics)
        self.words = Side(words, shape[1], n_topics, topics)
        self.totals = np.bincount(topics, minlength=n_topics)
        n_blocks = min(topics.size, max(MIN_BLOCKS, topics.size // BLOCK_TOKENS))
        self.blocks = [self._block(slice(first, None, n_blocks)) for first in range(n_blocks)]

    def set_beta(self, beta: Floats) -> None:
        """`beta` is one number, or one for each word."""
        self.words.set_prior(beta.reshape(-1, 1))
        self.beta_sum = float(np.broadcast_to(beta, self.words.lengths.size).sum())

    def opposite(self, side: Side) -> Side:
        """The words for the documents, and the documents for the words."""
        return self.words if side is self.docs else self.docs

    def reassign(self, tokens: Ints, old: Ints, new: Ints) -> None:
        """Move distinct tokens from their topics `old` to `new`."""
        self.topics[tokens] = new
        for side in (self.docs, self.words):
            rows = side.rows.take(tokens)
            np.subtract.at(side.counts, rows + old, _ONE)
            np.add.at(side.counts, rows + new, _ONE)
        self.totals -= np.bincount(old, minlength=self.n_topics)
        self.totals += np.bincount(new, minlength=self.n_topics)

    def log_likelihood(self) -> float:
        """log p(w, z) (Griffiths and Steyvers 2004, equations 2 and 3)."""
        if not self.topics.size:
            return 0.0
        docs = self.docs
        return float(
            docs.log_numerator(self.topics)
            + self.words.log_numerator(self.topics)
            - (gammaln(docs.lengths + docs.mass) - gammaln(docs.mass)).sum()
            - (gammaln(self.totals + self.beta_sum) - gammaln(self.beta_sum)).sum()
        )

    def _block(self, stride: slice) -> Block:
        tokens = np.arange(*stride.indices(self.topics.size))
        owners = {side: side.owners_of(stride) for side in (self.docs, self.words)}
        return Block(tokens, stride, owners)
