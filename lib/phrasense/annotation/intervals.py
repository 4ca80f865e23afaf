"""95% intervals of a share and of a count."""

from functools import lru_cache


@lru_cache(10_000)
def share_interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's interval."""
    from scipy.stats import binomtest  # slow to import

    low, high = binomtest(hits, trials).proportion_ci(method="wilson")
    return float(low), float(high)


@lru_cache(10_000)
def count_interval(count: int) -> tuple[float, float]:
    """Garwood's interval of the mean of a Poisson count, which must not be 0."""
    from scipy.special import gammaincinv

    return float(gammaincinv(count, 0.025)), float(gammaincinv(count + 1, 0.975))
