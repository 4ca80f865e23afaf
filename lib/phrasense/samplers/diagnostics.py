"""Convergence diagnostics across chains (Gelman et al., Bayesian Data Analysis 3, ch. 11)."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

# Chains agree if their R-hat is below this.
CONVERGED_RHAT = 1.05


def split_rhat(draws: ArrayLike) -> float:
    """Potential scale reduction (equation 11.4) of a chains × draws array, each chain halved.

    Near 1 when the chains agree. Draws that are all equal give 1, and chains stuck at different
    values give infinity.
    """
    halves = _halves(draws)
    if np.ptp(halves) == 0:
        return 1.0
    if not np.ptp(halves, axis=1).any():
        return float("inf")
    within, pooled = _variances(halves)
    return float(np.sqrt(pooled / within))


def effective_sample_size(draws: ArrayLike) -> float:
    """The number of independent draws that a chains × draws array is worth (equation 11.8).

    Autocorrelations are summed by Geyer's initial monotone sequence. Draws that are all equal
    count in full.
    """
    halves = _halves(draws)
    if np.ptp(halves) == 0:
        return float(halves.size)
    length = halves.shape[1]
    within, pooled = _variances(halves)
    spectrum = np.fft.rfft(halves - halves.mean(axis=1, keepdims=True), 2 * length)
    autocovariance = np.fft.irfft(np.abs(spectrum) ** 2)[:, :length].mean(axis=0) / length
    correlation = 1 - (within - autocovariance) / pooled
    correlation[0] = 1
    pairs = correlation[: length - length % 2].reshape(-1, 2).sum(axis=1)
    correlation_time = 2 * np.minimum.accumulate(pairs.clip(min=0)).sum() - 1
    # Antithetic chains can push the estimate to zero or below.
    return float(halves.size / max(correlation_time, 1 / np.log10(halves.size)))


def _halves(draws: ArrayLike) -> NDArray[np.float64]:
    chains = np.asarray(draws, dtype=np.float64)
    if chains.ndim != 2 or chains.shape[0] < 1 or chains.shape[1] < 4:
        raise ValueError(
            f"draws must be chains × draws with at least 4 draws, not of shape {chains.shape}"
        )
    if not np.isfinite(chains).all():
        raise ValueError("draws must be finite")
    half = chains.shape[1] // 2
    return np.concatenate([chains[:, :half], chains[:, -half:]])


def _variances(chains: NDArray[np.float64]) -> tuple[float, float]:
    """The within-chain variance W and the pooled estimate var⁺ (equation 11.3)."""
    length = chains.shape[1]
    within = chains.var(axis=1, ddof=1).mean()
    return within, within * (length - 1) / length + chains.mean(axis=1).var(ddof=1)
