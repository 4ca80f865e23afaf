"""Where an LDA chain starts. This changes how soon it settles, and not what it settles to."""

import numpy as np
from scipy import sparse

from phrasense.samplers.tokens import Ints

SHARED_TOPICS = 6
OWN_LIFT = 12
OWN_COUNT = 4
MIN_OWN_SHARE = 0.2
SCATTERED_SHARE = 0.15


def starting_topics(
    counts: sparse.csr_array, docs: Ints, words: Ints, n_topics: int, rng: np.random.Generator
) -> Ints:
    """A topic for each token, in the order of `unroll`.

    From a uniform start, a chain spends hundreds of sweeps gathering each frequent word into a few
    topics, so each word starts whole. Where there are enough topics, the posterior gives each
    long document its own, for the words peculiar to it, and that too is laid out beforehand.
    """
    longest = np.argsort(-counts.sum(axis=1), kind="stable")[: max(n_topics - SHARED_TOPICS, 0)]
    own_topics = np.full(counts.shape[0], -1)
    own_topics[longest] = SHARED_TOPICS + np.arange(longest.size)
    own = own_topics.take(docs)
    is_own = _is_peculiar(counts, docs, words) & (own >= 0)
    if is_own.sum() > MIN_OWN_SHARE * docs.size:
        shared = rng.integers(SHARED_TOPICS, size=counts.shape[1])
        topics = np.where(is_own, own, shared.take(words))
    else:
        topics = rng.integers(n_topics, size=counts.shape[1]).take(words)
    # A start tidier than the posterior has a higher likelihood, which the chain would have to
    # shed. Scattered tokens make it approach from below, and seed the other topics.
    scattered = np.flatnonzero(rng.random(docs.size) < SCATTERED_SHARE)
    topics[scattered] = rng.integers(n_topics, size=scattered.size)
    return topics


def _is_peculiar(counts: sparse.csr_array, docs: Ints, words: Ints) -> Ints:
    """Whether each token's word is far commoner in its document than chance would have it."""
    cell_sizes = counts.tocsc().data
    observed, frequency = cell_sizes.repeat(cell_sizes), counts.sum(axis=0).take(words)
    expected = counts.sum(axis=1).take(docs) * frequency / docs.size
    is_reliable = (observed >= OWN_COUNT) | (2 * observed > frequency)
    return np.asarray((observed > OWN_LIFT * expected) & is_reliable)
