"""Where a chain starts. The posterior is the same, but a finite chain may stay near its start.

From a uniform start a chain spends hundreds of sweeps finding the posterior's rough layout. Short
documents each keep mostly to one topic, along with others like them. Long ones each get a topic (or
share one, if topics are few) for the words peculiar to them, and every other word gathers in one
of a few shared topics.
"""

import numpy as np
from scipy import sparse

from phrasense.samplers.spectral import cluster_documents
from phrasense.samplers.tokens import Floats, Ints, has_short_documents

SHARED_TOPICS = 6
# Documents with at least this share of an average topic's tokens get topics before any is shared.
MAJOR_SHARE = 1 / 6
# A word is peculiar to a document that holds this share of it, or several tokens and so many times
# what chance would give.
OWN_SHARE = 0.3
OWN_COUNT = 4
OWN_LIFT = 12
# About what it costs a word, in nats, to be in one more topic.
SLOT_COST = 6
SCATTERED_SHARE = 0.15


def warm_topics(
    counts: sparse.csr_array, docs: Ints, words: Ints, n_topics: int, rng: np.random.Generator
) -> Ints:
    """A topic for each token, in the order of `unroll`."""
    if not docs.size:
        return docs
    lengths = counts.sum(axis=1)
    if has_short_documents(lengths):
        return _scatter(cluster_documents(counts, n_topics, rng).take(docs), n_topics, rng)
    n_major = int(np.count_nonzero(lengths >= MAJOR_SHARE * docs.size / n_topics))
    n_shared = min(SHARED_TOPICS, max(n_topics - n_major, n_topics // 8), n_topics - 1)
    topics = n_shared + _groups(counts, n_topics - n_shared).take(docs)
    if n_shared:
        shared = rng.integers(n_shared, size=counts.shape[1]).take(words)
        topics = np.where(_is_peculiar(counts), topics, shared)
    return _scatter(topics, n_topics, rng)


def _scatter(topics: Ints, n_topics: int, rng: np.random.Generator) -> Ints:
    """Give some tokens random topics, so that the chain climbs to the posterior's likelihood.

    A start tidier than the posterior has a higher one, which the chain would have to shed.
    """
    scattered = np.flatnonzero(rng.random(topics.size) < SCATTERED_SHARE)
    topics[scattered] = rng.integers(n_topics, size=scattered.size)
    return topics


def _groups(counts: sparse.csr_array, n_groups: int) -> Ints:
    """The longest documents each lead a group, and the others join the leader most like them."""
    lengths = counts.sum(axis=1)
    leaders, others = np.split(np.argsort(-lengths, kind="stable"), [n_groups])
    groups = np.empty(lengths.size, dtype=np.intp)
    groups[leaders] = np.arange(leaders.size)
    if others.size:
        roots = (sparse.diags_array(1 / np.maximum(lengths, 1)) @ counts).sqrt()
        groups[others] = (roots[others] @ roots[leaders].T).toarray().argmax(axis=1)
    return groups


def _is_peculiar(counts: sparse.csr_array) -> Ints:
    """Whether each token belongs in its document's own topic."""
    cells = counts.tocsc().tocoo()
    docs, words, sizes = cells.row, cells.col, cells.data

    def lift(among: Ints) -> Floats:
        expected = np.bincount(docs, among).take(docs) * np.bincount(words, among).take(words)
        return np.divide(among * among.sum(), expected, out=np.ones(among.size), where=among > 0)

    is_large = sizes >= OWN_COUNT
    is_own = sizes > OWN_SHARE * np.bincount(words, sizes).take(words)
    is_own |= is_large & (lift(sizes) > OWN_LIFT)
    # What is left of a word may still be spread too unevenly for a shared topic to explain.
    left = sizes * ~is_own
    excess = np.log(lift(left))
    is_uneven = np.bincount(words, left * excess) > SLOT_COST * np.bincount(words, ~is_own)
    is_own |= is_large & (excess > 0) & is_uneven.take(words)
    return np.asarray(is_own.repeat(sizes))
