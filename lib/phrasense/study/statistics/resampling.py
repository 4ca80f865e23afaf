"""The paired permutation test and the bootstrap, for scores that follow from summed counts.

An item is a row of counts, such as (correct, predicted, gold). A score maps summed counts,
along the last axis, to a number.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import numpy as np

Measure = Callable[[np.ndarray], np.ndarray]
SHUFFLES = 10_000
RESAMPLES = 1_000
_CELLS_AT_ONCE = 2_000_000
_FEW_ITEMS = 500


def ratio(numerator: np.ndarray, denominator: np.ndarray) -> np.ndarray:
    """The quotient, with 0 where there is nothing to divide by."""
    shape = np.broadcast_shapes(np.shape(numerator), np.shape(denominator))
    return np.divide(numerator, denominator, out=np.zeros(shape), where=denominator != 0)


def _chunk_sizes(draws: int, items: int) -> Iterator[int]:
    step = max(1, _CELLS_AT_ONCE // max(items, 1))
    return (min(step, draws - start) for start in range(0, draws, step))


def permutation_p_value(
    first: np.ndarray, second: np.ndarray, score: Measure, shuffles: int = SHUFFLES, seed: int = 0
) -> float:
    """Two-sided p = (c + 1) / (n + 1), each item's outputs swapped with chance ½ (Yeh 2000)."""
    # The draws, and so p, must not depend on which of the two is named first.
    first, second = sorted((first, second), key=np.ndarray.tobytes)
    first_total, second_total = first.sum(axis=0), second.sum(axis=0)
    observed = abs(score(first_total) - score(second_total))
    gaps = (second - first)[(first != second).any(axis=1)].astype(float)
    as_extreme = 0
    for moved in _swapped_sums(gaps, shuffles, seed):
        differences = abs(score(first_total + moved) - score(second_total - moved))
        as_extreme += int((differences >= observed - 1e-12).sum())
    return (as_extreme + 1) / (shuffles + 1)


@lru_cache(1)
def _coin_tosses(shuffles: int, seed: int) -> np.ndarray:
    """Drawing them takes longer than using them, and an evaluation makes hundreds of tests."""
    return np.random.default_rng(seed).integers(2, size=(_FEW_ITEMS, shuffles)).astype(float)


def _swapped_sums(gaps: np.ndarray, shuffles: int, seed: int) -> Iterator[np.ndarray]:
    """For each shuffle, the sum of the gaps of the items that it swaps."""
    if len(gaps) <= _FEW_ITEMS:
        yield (gaps.T @ _coin_tosses(shuffles, seed)[: len(gaps)]).T
        return
    # Many items differ in few distinct ways, so it is quicker to draw how many of each kind swap.
    kinds, frequencies = np.unique(gaps, axis=0, return_counts=True)
    rng = np.random.default_rng(seed)
    for size in _chunk_sizes(shuffles, len(kinds)):
        yield rng.binomial(frequencies, 0.5, (size, len(kinds))) @ kinds


def bootstrap_totals(items: np.ndarray, resamples: int = RESAMPLES, seed: int = 0) -> np.ndarray:
    """The summed counts of each resample of the items."""
    rng = np.random.default_rng(seed)
    # Items take few distinct values, so drawing how often each recurs is far quicker.
    kinds, frequencies = np.unique(items, axis=0, return_counts=True)
    return np.concatenate(
        [
            rng.multinomial(len(items), frequencies / len(items), size) @ kinds
            for size in _chunk_sizes(resamples, len(kinds))
        ]
    )


def interval(resampled_scores: np.ndarray) -> tuple[float, float]:
    """The 95% percentile interval."""
    low, high = np.quantile(resampled_scores, [0.025, 0.975])
    return float(low), float(high)


def by_cluster(items: np.ndarray, clusters: Sequence[object]) -> np.ndarray:
    """The summed counts of each cluster, such as a phrase's sentences, which are not independent.

    Tests and intervals then take these for their items.
    """
    number: dict[object, int] = {}
    rows = [number.setdefault(cluster, len(number)) for cluster in clusters]
    sums = np.zeros((len(number), *items.shape[1:]), items.dtype)
    np.add.at(sums, rows, items)
    return sums


def holm(p_values: Sequence[float]) -> np.ndarray:
    """The p-values corrected for their number (Holm 1979)."""
    order = np.argsort(p_values, kind="stable")
    scaled = np.asarray(p_values, float)[order] * np.arange(len(order), 0, -1)
    return np.maximum.accumulate(scaled).clip(max=1)[np.argsort(order)]
