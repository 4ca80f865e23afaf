"""Dirichlet priors: checked, and fitted to a chain's counts by Minka's fixed point."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import digamma

from phrasense.samplers.state import Side, State
from phrasense.samplers.tokens import Floats

FIXED_POINT_STEPS = 5
# The estimate for a topic without tokens is zero, which would close it for good.
MIN_ALPHA = 1e-5


def checked(name: str, prior: ArrayLike, size: int | None = None, unit: str = "") -> Floats:
    """A copy of a prior that is one positive number, or `size` of them."""
    values = np.array(prior, dtype=np.float64)
    if values.ndim > 1 or not (np.isfinite(values) & (values > 0)).all():
        raise ValueError(f"{name} must be a positive number, or a vector of them")
    if values.ndim and size is not None and values.size != size:
        raise ValueError(f"{name} has {values.size} values, but needs one, or {size}: one a {unit}")
    return values


def fitted_alpha(docs: Side, alpha: Floats) -> Floats:
    """A likelier α for each topic, counting only the documents that may use it."""
    rows, topics = docs.table().nonzero()
    counts = docs.table()[rows, topics]
    allowed = np.broadcast_to(docs.prior > 0, docs.table().shape)
    for _ in range(FIXED_POINT_STEPS):
        gains = np.bincount(topics, _slope(alpha.take(topics), counts), minlength=alpha.size)
        losses = _slope(allowed @ alpha, docs.lengths) @ allowed
        ratio = np.divide(gains, losses, out=np.ones_like(alpha), where=losses > 0)
        alpha = np.maximum(alpha * ratio, MIN_ALPHA)
    return alpha


def alpha_scale(docs: Side) -> float:
    """The factor that makes α likelier while keeping its proportions."""
    return _scale(docs, docs.mass, docs.lengths)


def beta_scale(state: State) -> float:
    """The factor that makes β likelier while keeping its proportions."""
    return _scale(state.words, state.beta_sum, state.totals)


def _scale(side: Side, mass: Floats | float, lengths: ArrayLike) -> float:
    slots = side.counts.nonzero()[0]
    counts, prior, scale = side.counts.take(slots), side.prior_at(slots), 1.0
    for _ in range(FIXED_POINT_STEPS):
        gain = (prior * _slope(scale * prior, counts)).sum()
        scale *= gain / (mass * _slope(scale * mass, lengths)).sum()
    return float(scale)


def _slope(prior: Floats | float, counts: ArrayLike) -> Floats:
    """The derivative of log Γ(count + prior) / Γ(prior) by the prior."""
    return np.asarray(digamma(np.add(counts, prior)) - digamma(prior))
