"""Where a chain starts. This changes how soon it settles, and not what it settles to.

From a uniform start a chain spends hundreds of sweeps finding the posterior's rough layout. Short
documents each keep mostly to one topic, along with others like them. Long ones each get a topic (or
share one, if topics are few) for the words peculiar to them, and every other word gathers in one
of a few shared topics.
"""

import numpy as np
from scipy import sparse

from phrasense.samplers.spectral import cluster_documents
from phrasense.samplers.tokens import Ints, has_short_documents

SHARED_TOPICS = 6
# Documents with at least this share of an average topic's tokens get topics before any is shared.
MAJOR_SHARE = 1 / 6
OWN_LIFT = 12
OWN_COUNT = 4
OWN_SHARE = 0.3
SCATTERED_SHARE = 0.1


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
        topics = np.where(_is_peculiar(counts, docs, words), topics, shared)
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


def _is_peculiar(counts: sparse.csr_array, docs: Ints, words: Ints) -> Ints:
    """Whether each token's word lies mostly in its document, or is far commoner there."""
    cell_sizes = counts.tocsc().data
    observed, frequency = cell_sizes.repeat(cell_sizes), counts.sum(axis=0).take(words)
    expected = counts.sum(axis=1).take(docs) * frequency / docs.size
    is_lifted = (observed > OWN_LIFT * expected) & (observed >= OWN_COUNT)
    return np.asarray(is_lifted | (observed > OWN_SHARE * frequency))
