"""Gibbs sampling over all topics at once: the quickest move while topics are few."""

import numpy as np

from phrasense.samplers.state import State

_SINGLE = np.float32


def redraw_tokens(state: State, rng: np.random.Generator) -> None:
    """Draw each token's topic ∝ (n_dk + α)(n_wk + β) / (n_k + Σβ), for up to 256 topics.

    Most tokens stay where they are, so that is drawn first, and only the others choose a topic.
    """
    sides, width = (state.docs, state.words), state.n_topics
    factors = [np.add(side.table(), side.prior, dtype=_SINGLE) for side in sides]
    # Multiplying by a triangle gives running sums several times as fast as cumsum does.
    triangle = np.tri(width, dtype=_SINGLE)
    for block in state.blocks:
        old = state.topics[block.stride].astype(np.intp)
        docs, words = (block.owners[side].index for side in sides)
        weights = factors[0].take(docs, axis=0)
        weights *= factors[1].take(words, axis=0)
        scale = (1 / (state.totals + state.beta_sum)).astype(_SINGLE)
        slots = docs * width + old, words * width + old
        # In its present topic, a token must not count itself.
        staying = (1 / (np.maximum(state.totals - 1, 0) + state.beta_sum)).take(old)
        for side, own in zip(sides, slots, strict=True):
            staying *= side.counts.take(own) - 1 + side.prior_at(own)
        weights.put(np.arange(0, weights.size, width) + old, 0)
        leaving = weights @ scale
        moved = (rng.random(old.size) * (leaving + staying) < leaving).nonzero()[0]

        sums = (triangle * scale) @ weights.take(moved, axis=0).T
        passed = sums[:-1] <= rng.random(moved.size, dtype=_SINGLE) * sums[-1]
        new = passed.view(np.uint8).sum(axis=0, dtype=np.uint8).astype(np.intp)
        # Rounding must never carry a token into a barred topic.
        is_allowed = weights.take(moved * width + new) > 0
        moved, new = moved[is_allowed], new[is_allowed]

        old = old.take(moved)
        state.reassign(block.tokens.take(moved), old, new)
        for side, factor, own in zip(sides, factors, slots, strict=True):
            left = own.take(moved)
            changed = np.concatenate([left, left - old + new])
            factor.put(changed, side.counts.take(changed) + side.prior_at(changed))
