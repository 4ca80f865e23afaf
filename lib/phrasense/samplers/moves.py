"""Metropolis-Hastings moves on the collapsed posterior p(z | w).

Each is exact when its blocks hold one token or cluster, as they do up to `MIN_BLOCKS` tokens.
In a larger block the proposals are judged against the counts at its start.
"""

import numpy as np
from scipy.special import gammaln

from phrasense.samplers.gibbs import redraw_tokens
from phrasense.samplers.state import MIN_BLOCKS, Side, State
from phrasense.samplers.tokens import Floats, Ints, has_short_documents, ranges, sort_with_order

CLUSTER_BLOCKS = 6
GIBBS_TOPICS = 64
# The sweeps from one move of clusters to the next, for short documents and for long ones.
SHORT_CYCLE = 4
LONG_CYCLE = 2

# Large clusters are few, shape the topics and refuse most offers, so they get further rounds:
# as many as cost about what the first does.
LARGE_CLUSTER = 30
TOKENS_PER_EXTRA_ROUND = 16_000
MAX_EXTRA_ROUNDS = 16


def sweep(state: State, number: int, rng: np.random.Generator) -> None:
    """A new draw or two offers for every token and, every few sweeps, an offer to each cluster."""
    if not state.topics.size or state.n_topics == 1:
        return
    is_short = has_short_documents(state.docs.lengths)
    turn = number % (SHORT_CYCLE if is_short else LONG_CYCLE)
    if turn == 1:
        move_clusters(state, state.words, rng)
    # A long document's clusters are too large to be accepted anywhere else.
    elif is_short and turn == SHORT_CYCLE - 1:
        move_clusters(state, state.docs, rng)
    move_each_token(state, rng)


def move_each_token(state: State, rng: np.random.Generator) -> None:
    if state.n_topics <= GIBBS_TOPICS:
        redraw_tokens(state, rng)
    else:
        move_tokens(state, state.words, rng)
        move_tokens(state, state.docs, rng)


def move_tokens(state: State, proposer: Side, rng: np.random.Generator) -> None:
    """Offer every token a topic drawn from its own word, or its own document.

    p(z = k | rest) ∝ (n_dk + α)(n_wk + β) / (n_k + Σβ) (Griffiths and Steyvers 2004, equation 5).
    The proposer's factor cancels against the proposal, which leaves the other two.
    """
    judge = state.opposite(proposer)
    for block in state.blocks:
        drawn = proposer.draw(block.owners[proposer], state.topics, rng)
        current = state.topics[block.stride].copy()
        offers = (drawn != current).nonzero()[0]
        old, new = current.take(offers).astype(np.intp), drawn.take(offers).astype(np.intp)
        rows = block.owners[judge].index.take(offers) * state.n_topics
        source, target = rows + old, rows + new
        sizes = state.totals + state.beta_sum
        gain = judge.counts.take(target) + judge.prior_at(target)
        gain *= (state.totals - 1 + state.beta_sum).take(old)
        loss = judge.counts.take(source) - 1 + judge.prior_at(source)
        loss *= sizes.take(new)
        loss *= rng.random(offers.size)
        accepted = (loss < gain).nonzero()[0]
        tokens = block.tokens.take(offers.take(accepted))
        state.reassign(tokens, old.take(accepted), new.take(accepted))


def move_clusters(state: State, side: Side, rng: np.random.Generator) -> None:
    """Offer all of a word's (or document's) tokens in one topic a topic that it doesn't use.

    Under a sparse prior such a cluster is a trap for single tokens: the first to leave pays for
    a new slot, and the rest must follow by a random walk. Moved whole, it pays nothing.
    """
    clusters = Clusters(state, side)
    n_tokens = state.topics.size
    large = np.flatnonzero(clusters.sizes >= LARGE_CLUSTER)
    extra_rounds = min(MAX_EXTRA_ROUNDS, n_tokens // TOKENS_PER_EXTRA_ROUND)
    for eligible in [np.arange(clusters.sizes.size)] + [large] * extra_rounds:
        # These moves keep the set of clusters but not their order by topic: hence a random order.
        order = rng.permutation(eligible)
        n_blocks = order.size if n_tokens <= MIN_BLOCKS else min(order.size, CLUSTER_BLOCKS)
        for first in range(n_blocks):
            _offer_topics(state, side, clusters, order[first::n_blocks], rng)


class Clusters:
    """The tokens grouped by slot, and within that into *parts* by their owner on the other side."""

    def __init__(self, state: State, side: Side) -> None:
        slots, self.tokens = sort_with_order(side.rows + state.topics)
        rows = state.opposite(side).rows.take(self.tokens)
        opens_cluster = np.ones(slots.size + 1, dtype=bool)
        opens_cluster[1:-1] = slots[1:] != slots[:-1]
        opens_part = opens_cluster.copy()
        opens_part[1:-1] |= rows[1:] != rows[:-1]
        part_bounds = opens_part.nonzero()[0]
        first_parts = opens_cluster.take(part_bounds).nonzero()[0]
        bounds = part_bounds.take(first_parts)
        self.starts, self.sizes = bounds[:-1], np.diff(bounds)
        self.first_parts, self.n_parts = first_parts[:-1], np.diff(first_parts)
        self.part_rows, self.part_sizes = rows.take(part_bounds[:-1]), np.diff(part_bounds)


def _offer_topics(
    state: State, side: Side, clusters: Clusters, chosen: Ints, rng: np.random.Generator
) -> None:
    """One Metropolis-Hastings step for each chosen cluster."""
    other = state.opposite(side)
    sizes = clusters.sizes.take(chosen)
    # A random token of the cluster, its anchor, draws the topic from its owner on the other side.
    within = (rng.random(chosen.size) * sizes).astype(np.intp)
    anchors = clusters.tokens.take(clusters.starts.take(chosen) + within)
    new = other.draw(other.owners_of(anchors), state.topics, rng).astype(np.intp)
    targets = side.rows.take(anchors) + new
    vacant = (side.counts.take(targets) == 0).nonzero()[0]
    chosen, sizes, anchors, new, targets = (
        values.take(vacant) for values in (chosen, sizes, anchors, new, targets)
    )
    old = state.topics.take(anchors).astype(np.intp)

    log_ratio = _other_side_log_ratio(other, clusters, chosen, anchors, old, new)
    remaining = state.totals.take(old) - sizes + state.beta_sum
    joined = state.totals.take(new) + state.beta_sum
    log_ratio += gammaln(remaining + sizes) - gammaln(remaining)
    log_ratio -= gammaln(joined + sizes) - gammaln(joined)
    if side.varies_by_topic:
        log_ratio += side.log_rising(targets, 0, sizes)
        log_ratio -= side.log_rising(targets - new + old, 0, sizes)
    accepted = (rng.standard_exponential(chosen.size) > -log_ratio).nonzero()[0]

    # Two clusters in one slot would merge, which this move can't undo: the first takes it.
    accepted = accepted.take(np.unique(targets.take(accepted), return_index=True)[1])
    sizes = sizes.take(accepted)
    tokens = clusters.tokens.take(ranges(clusters.starts.take(chosen.take(accepted)), sizes))
    state.reassign(tokens, old.take(accepted).repeat(sizes), new.take(accepted).repeat(sizes))


def _other_side_log_ratio(
    other: Side, clusters: Clusters, chosen: Ints, anchors: Ints, old: Ints, new: Ints
) -> Floats:
    """The change in the other side's factor of log p(w, z), with the Hastings correction."""
    n_parts = clusters.n_parts.take(chosen)
    cluster = np.arange(chosen.size).repeat(n_parts)
    offsets = clusters.first_parts.take(chosen) - n_parts.cumsum() + n_parts
    parts = offsets.take(cluster) + np.arange(cluster.size)
    rows, sizes = clusters.part_rows.take(parts), clusters.part_sizes.take(parts)
    source, target = rows + old.take(cluster), rows + new.take(cluster)
    remaining, joined = other.counts.take(source) - sizes, other.counts.take(target)
    # The proposal's odds cancel the first token of the anchor's part, on both sides of the ratio.
    anchored = rows == other.rows.take(anchors).take(cluster)
    sizes = sizes - anchored
    change = other.log_rising(target, joined + anchored, sizes)
    change -= other.log_rising(source, remaining + anchored, sizes)
    return np.bincount(cluster, change, minlength=chosen.size).astype(np.float64)
