"""The last part of the warm start on ordinary documents: whole clusters choose among all topics.

Single tokens take hundreds of sweeps to gather each word, and each document, in a few topics. Here
a cluster may also join another of its owner's. Nothing splits them again, so this is no move of
the chain: it ends tidier than the posterior, and the chain's first sweeps undo the excess.
"""

import numpy as np
from scipy import sparse
from scipy.special import gammaln

from phrasense.samplers.moves import Clusters, move_each_token
from phrasense.samplers.state import Side, State
from phrasense.samplers.tokens import Ints, ranges

ROUNDS = 30
# Word senses and attributes, with their sentences and their few documents, start well without it.
FEWEST_DOCUMENTS = 500
SENTENCE_TOKENS = 40
# The cost grows with the topics, which that of a sweep doesn't.
MOST_TOPICS = 128
# Clusters are blind to each other's moves. If all moved at once, many would only swap topics.
_MOVING_SHARE = 0.5
_BLOCK_CLUSTERS = 2_000
# A part's second and later tokens are scored as if so many had gone before them.
_TOKENS_BEFORE = 1.5
_SINGLE = np.float32


def gains_from_settling(lengths: Ints, n_topics: int) -> bool:
    n_docs = np.count_nonzero(lengths)
    are_ordinary = n_docs >= FEWEST_DOCUMENTS and lengths.sum() > SENTENCE_TOKENS * n_docs
    return bool(are_ordinary) and 1 < n_topics <= MOST_TOPICS


def settle(state: State, rng: np.random.Generator) -> None:
    """Each of the state's priors must be one number."""
    for _ in range(ROUNDS):
        for side in (state.words, state.docs):
            move_each_token(state, rng)
            _redraw_clusters(state, side, rng)


def _redraw_clusters(state: State, side: Side, rng: np.random.Generator) -> None:
    other, clusters = state.opposite(side), Clusters(state, side)
    weights = np.add(other.table(), other.prior, dtype=_SINGLE)
    logs = np.log(np.concatenate([weights, weights + _TOKENS_BEFORE]))
    log_gammas = gammaln(np.arange(2 * side.lengths.max() + 1) + side.prior.item()).astype(_SINGLE)
    totals = (state.totals + state.beta_sum).astype(_SINGLE)

    chosen = np.flatnonzero(rng.random(clusters.sizes.size) < _MOVING_SHARE)
    starts, sizes = clusters.starts.take(chosen), clusters.sizes.take(chosen)
    firsts = clusters.tokens.take(starts)
    old = state.topics.take(firsts).astype(np.intp)
    parts, staying = _parts(other, clusters, chosen, old)
    staying += log_gammas.take(sizes) - log_gammas[0] - sizes * np.log(totals.take(old) - sizes / 2)
    new = np.empty_like(old)
    for start in range(0, chosen.size, _BLOCK_CLUSTERS):
        block = slice(start, start + _BLOCK_CLUSTERS)
        # About log p(w, z) with the cluster in each topic, less what it is without the cluster.
        scores, size = parts[block] @ logs, sizes[block, None]
        present = side.table().take(side.owners.take(firsts[block]), axis=0)
        scores += log_gammas.take(present + size) - log_gammas.take(present)
        scores -= size.astype(_SINGLE) * np.log(totals + size.astype(_SINGLE) / 2)
        scores[np.arange(len(scores)), old[block]] = staying[block]
        # With Gumbel's noise, the highest score is a draw ∝ exp(score).
        scores -= np.log(rng.standard_exponential(scores.shape, _SINGLE) + 1e-30)
        new[block] = scores.argmax(axis=1)
    sizes = sizes * (new != old)
    state.reassign(
        clusters.tokens.take(ranges(starts, sizes)), old.repeat(sizes), new.repeat(sizes)
    )


def _parts(
    other: Side, clusters: Clusters, chosen: Ints, old: Ints
) -> tuple[sparse.csr_array, np.ndarray]:
    """Each cluster's first tokens and later ones by their other owner, and that side's score."""
    n_parts, n_owners = clusters.n_parts.take(chosen), other.lengths.size
    parts = ranges(clusters.first_parts.take(chosen), n_parts)
    rows, sizes = clusters.part_rows.take(parts), clusters.part_sizes.take(parts)
    bounds, slots = np.append(0, n_parts.cumsum()), rows + old.repeat(n_parts)
    terms = other.log_rising(slots, other.counts.take(slots) - sizes, sizes)
    tokens = np.column_stack([np.ones_like(sizes), sizes - 1]).astype(_SINGLE)
    columns = (rows // other.n_topics)[:, None] + [0, n_owners]
    entries = tokens.ravel(), columns.ravel(), 2 * bounds
    matrix = sparse.csr_array(entries, shape=(chosen.size, 2 * n_owners))
    matrix.eliminate_zeros()
    return matrix, np.add.reduceat(terms, bounds[:-1])
