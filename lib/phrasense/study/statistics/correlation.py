"""Rank correlations of many resamples at once, which SciPy computes only one by one."""

import numpy as np
from scipy.stats import rankdata

from phrasense.study.statistics.resampling import ratio


def spearman(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Along the last axis. A constant has the correlation 0."""
    x, y = (rankdata(v, axis=-1) - (v.shape[-1] + 1) / 2 for v in (first, second))
    return ratio((x * y).sum(axis=-1), np.sqrt((x * x).sum(axis=-1) * (y * y).sum(axis=-1)))


def partial_spearman(first: np.ndarray, second: np.ndarray, given: np.ndarray) -> np.ndarray:
    one, other = spearman(first, given), spearman(second, given)
    unexplained = np.sqrt(((1 - one**2) * (1 - other**2)).clip(min=0))
    return ratio(spearman(first, second) - one * other, unexplained)
