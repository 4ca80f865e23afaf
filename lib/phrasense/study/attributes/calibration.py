"""From the best attribute's share of the scores to the chance that it is right (Platt scaling)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from phrasense.run.schemas.attributes import Prediction

_LEAST_SHARE = 1e-3
# Two imagined predictions, right as often as they claim, steady a fit on few phrases.
_PRIOR_SHARES = [0.2, 0.8]


class Calibration(NamedTuple):
    slope: float
    intercept: float

    @classmethod
    def fit(cls, predictions: Sequence[Prediction]) -> "Calibration":
        """From phrases that the model was not trained on."""
        from sklearn.linear_model import LogisticRegression  # slow to import

        answered = [row for row in predictions if row["ranking"]]
        shares = [row["share"] for row in answered] + _PRIOR_SHARES * 2
        right = [*first_is_right(answered), True, True, False, False]
        weights = [1.0] * len(answered) + _PRIOR_SHARES + _PRIOR_SHARES[::-1]
        odds = _log_odds(np.array(shares))[:, None]
        fitted = LogisticRegression(C=np.inf).fit(odds, right, weights)
        return cls(fitted.coef_.item(), fitted.intercept_.item())

    def confidence(self, share: np.ndarray) -> np.ndarray:
        odds = np.exp(self.slope * _log_odds(share) + self.intercept)
        return np.where(share > 0, odds / (1 + odds), 0)


def first_is_right(predictions: Sequence[Prediction]) -> np.ndarray:
    return np.array(
        [bool({*row["ranking"][:1]} & {*row["attributes"]}) for row in predictions], bool
    )


def _log_odds(share: np.ndarray) -> np.ndarray:
    share = np.clip(share, _LEAST_SHARE, 1 - _LEAST_SHARE)
    return np.log(share / (1 - share))
