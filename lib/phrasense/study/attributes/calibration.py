"""From the best attribute's share of the scores to the chance that it is right (Platt scaling)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from phrasense.encoder.heads import fit_logistic, logistic
from phrasense.run.schemas.attributes import Prediction

_LEAST_SHARE = 1e-3
_FLAT_PRIOR = 1e6
# A fit on few phrases could be extreme. So two made-up predictions are added to the real ones,
# with these shares, and each counts as right with the chance that its share states.
_PRIOR_SHARES = [0.2, 0.8]


class Calibration(NamedTuple):
    slope: float
    intercept: float

    @classmethod
    def fit(cls, predictions: Sequence[Prediction]) -> "Calibration":
        """From phrases that the model was not trained on."""
        answered = [row for row in predictions if row["ranking"]]
        shares = np.array([row["share"] for row in answered] + _PRIOR_SHARES)
        right = np.append(first_is_right(answered), _PRIOR_SHARES)
        inputs = np.c_[_log_odds(shares), np.ones(len(shares))]
        return cls(*fit_logistic(inputs, right, _FLAT_PRIOR).tolist())

    def confidence(self, share: np.ndarray) -> np.ndarray:
        return np.where(share > 0, logistic(self.slope * _log_odds(share) + self.intercept), 0)


def first_is_right(predictions: Sequence[Prediction]) -> np.ndarray:
    return np.array(
        [bool({*row["ranking"][:1]} & {*row["attributes"]}) for row in predictions], bool
    )


def _log_odds(share: np.ndarray) -> np.ndarray:
    share = np.clip(share, _LEAST_SHARE, 1 - _LEAST_SHARE)
    return np.log(share / (1 - share))
