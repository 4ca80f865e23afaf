"""The HDP as a Chinese restaurant franchise: tokens sit at tables, and each table has a topic."""

import numpy as np
from scipy.special import gammaln

from phrasense.samplers.state import State
from phrasense.samplers.tokens import Ints, ranges, sort_with_order


class Seating:
    """Tables drawn given the tokens' topics and the shared weights."""

    def __init__(self, state: State, rng: np.random.Generator) -> None:
        self._state = state
        slots, order = sort_with_order(state.docs.rows + state.topics)
        sizes = np.diff(np.flatnonzero(np.diff(slots, prepend=-1, append=-1)))
        earlier, places = ranges(np.zeros_like(sizes), sizes), np.arange(slots.size)
        # Each token sits beside one of the earlier tokens in its slot, or opens a table.
        pick = rng.random(slots.size) * (earlier + state.docs.prior_at(slots))
        opens = pick >= earlier
        host = np.where(opens, places, places - 1 - pick.astype(np.intp))
        while not opens.take(host).all():
            host = host.take(host)
        self.tables = np.empty_like(order)
        self.tables[order] = (opens.cumsum() - 1).take(host)
        self.topics = slots[opens] % state.n_topics

    def split_or_merge(self, gamma: float, rng: np.random.Generator) -> None:
        """Pick two tables; offer to merge their topics, or to split the one that they share.

        Token moves take thousands of sweeps to drain a topic that duplicates another. The split is
        drawn from the prior, which then cancels but for γ (after Jain and Neal 2004).
        """
        state = self._state
        if self.topics.size < 2:
            return
        first, second = rng.choice(self.topics.size, 2, replace=False)
        kept, other = self.topics[first], self.topics[second]
        tokens = np.flatnonzero((state.topics == int(kept)) | (state.topics == int(other)))
        if kept != other:
            leaving, target, sign = self.topics == other, kept, -1
        elif state.totals.all():
            return
        else:
            leaving = (self.topics == kept) & (rng.random(self.topics.size) < rng.random())
            leaving[[first, second]] = False, True
            target, sign = state.totals.argmin(), 1
        leaves, words = leaving.take(self.tables.take(tokens)), state.words.owners.take(tokens)
        apart = _log_evidence(state, words[leaves]) + _log_evidence(state, words[~leaves])
        log_ratio = np.log(gamma) + apart - _log_evidence(state, words)
        if rng.standard_exponential() > -sign * log_ratio:
            moved = tokens[leaves]
            self.topics[leaving] = target
            state.reassign(moved, np.full(moved.size, other), np.full(moved.size, target))


def _log_evidence(state: State, words: Ints) -> float:
    """log p(words) if one topic drew them all; they come sorted."""
    opens = np.ones(words.size + 1, dtype=bool)
    opens[1:-1] = words[1:] != words[:-1]
    bounds = opens.nonzero()[0]
    slots = words.take(bounds[:-1]) * state.n_topics
    by_word = state.words.log_rising(slots, 0, bounds[1:] - bounds[:-1])
    return float(by_word.sum() - gammaln(words.size + state.beta_sum) + gammaln(state.beta_sum))
