"""From the best attribute's share of the scores to the chance that it is right (Platt scaling)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from phrasense.artifacts import Row
from phrasense.attributes.training import fit_weights

_LEAST_SHARE = 1e-3
_PENALTY = 0.5


class Calibration(NamedTuple):
    slope: float
    intercept: float

    @classmethod
    def fit(cls, predictions: Sequence[Row]) -> "Calibration":
        """From PREDICTIONS rows of phrases that the model was not trained on."""
        answered = [row for row in predictions if row["ranking"]]
        features = np.zeros((2, len(answered), 2))
        features[0, :, 0] = _log_odds(np.array([row["share"] for row in answered]))
        features[1, :, 0] = 1
        right = first_is_right(answered)
        labels = np.stack([right, ~right], axis=1)
        return cls(*fit_weights(features, labels, np.array([1.0, 0.0]), _PENALTY).tolist())

    def confidence(self, share: np.ndarray) -> np.ndarray:
        odds = np.exp(self.slope * _log_odds(share) + self.intercept)
        return np.where(share > 0, odds / (1 + odds), 0)


def first_is_right(predictions: Sequence[Row]) -> np.ndarray:
    return np.array(
        [bool({*row["ranking"][:1]} & {*row["attributes"]}) for row in predictions], bool
    )


def _log_odds(share: np.ndarray) -> np.ndarray:
    share = np.clip(share, _LEAST_SHARE, 1 - _LEAST_SHARE)
    return np.log(share / (1 - share))
