"""κ, the share of a phrase's uses that are literal, given each use's λ."""

import numpy as np

from phrasense.run.schemas.idioms import Description

_DRAWS = 2_000
# The prior counts for so many uses. With a mean of ½ it is uniform.
_PRIOR_USES = 2


def kappa_of(literal: np.ndarray, seed: int, expected: float = 0.5) -> Description:
    """The posterior mean and a 95% credible interval, under a prior whose mean is `expected`."""
    rng, uses = np.random.default_rng(seed), len(literal) + _PRIOR_USES
    drawn = sum(rng.random(_DRAWS) < chance for chance in literal) + _PRIOR_USES * expected
    low, high = np.quantile(rng.beta(drawn, uses - drawn, _DRAWS), [0.025, 0.975]).tolist()
    return {"kappa": float(literal.sum() + _PRIOR_USES * expected) / uses, "low": low, "high": high}
