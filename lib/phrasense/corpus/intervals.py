"""Shares of documents and rates of use, with 95% intervals.

Uses cluster in documents, so a rate's interval comes from resampling those. That gives too little
spread where they are few, and none for one, so it is widened to hold that of independent uses.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

WORDS_A_RATE = 10_000
RESAMPLES = 2_000
# More documents are dealt at random into so many lots, which are resampled in their place.
LOTS = 2_000
_TAILS = (0.025, 0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


@lru_cache(10_000)
def share(hits: int, trials: int) -> Estimate:
    """With Wilson's interval."""
    from scipy.stats import binomtest  # slow to import

    low, high = binomtest(hits, trials).proportion_ci(method="wilson")
    return Estimate(hits / trials, float(low), float(high))


def rates(counts: np.ndarray, words: np.ndarray) -> list[Estimate]:
    """Uses in 10,000 words, for each column of `counts`. Its rows, and `words`, are documents."""
    from scipy.special import gammaincinv

    totals, scale = counts.sum(axis=0), WORDS_A_RATE / max(words.sum(), 1)
    # Garwood's interval of a Poisson count
    low, high = np.nan_to_num(gammaincinv(totals, _TAILS[0])), gammaincinv(totals + 1, _TAILS[1])
    uses, lengths = _resampled(counts, words, seed=0)
    return _widened(totals * scale, low * scale, high * scale, WORDS_A_RATE * uses / lengths)


def log_ratios(
    counts: np.ndarray, words: np.ndarray, other_counts: np.ndarray, other_words: np.ndarray
) -> list[Estimate]:
    """The binary logarithm of each column's rate over its rate in other documents.

    A count of 0 is taken for 0.5, as in Hardie's Log Ratio.
    """

    def log_rate(uses: np.ndarray, length: np.ndarray) -> np.ndarray:
        return np.log2(np.maximum(uses, 0.5) / np.maximum(length, 1))

    own, other = (np.maximum(each.sum(axis=0), 0.5) for each in (counts, other_counts))
    ratio = log_rate(own, words.sum()) - log_rate(other, other_words.sum())
    margin = 1.96 * np.sqrt(1 / own + 1 / other) / np.log(2)
    above, below = _resampled(counts, words, seed=0), _resampled(other_counts, other_words, seed=1)
    return _widened(ratio, ratio - margin, ratio + margin, log_rate(*above) - log_rate(*below))


def _resampled(counts: np.ndarray, words: np.ndarray, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Each resample's uses, and its words."""
    table = np.column_stack([counts, words]).astype(float)
    if len(table) > 1:
        random = np.random.default_rng(seed)
        if len(table) > LOTS:
            lots = random.integers(LOTS, size=len(table))
            table = np.column_stack([np.bincount(lots, column, LOTS) for column in table.T])
        table = random.multinomial(len(table), [1 / len(table)] * len(table), RESAMPLES) @ table
    else:
        table = table.sum(axis=0, keepdims=True)
    return table[:, :-1], np.maximum(table[:, -1:], 1)


def _widened(
    values: np.ndarray, low: np.ndarray, high: np.ndarray, resampled: np.ndarray
) -> list[Estimate]:
    lower, upper = np.quantile(resampled, _TAILS, axis=0)
    bounds = np.column_stack([values, np.minimum(low, lower), np.maximum(high, upper)])
    return [Estimate(*row) for row in bounds.tolist()]
