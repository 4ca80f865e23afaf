"""Whether a model's confidence can be trusted, and what abstaining gains."""

from collections.abc import Iterator, Sequence

import numpy as np

from phrasense.run.schemas.attributes import Prediction
from phrasense.run.schemas.evaluation import Metric
from phrasense.study.attributes.calibration import Calibration, first_is_right
from phrasense.study.attributes.training import folds

CONFIDENT = 0.5
_BINS = 10


def calibration_error(confidence: np.ndarray, right: np.ndarray) -> float:
    """The mean gap between confidence and accuracy, in bins of equal width."""
    bins = np.minimum((confidence * _BINS).astype(int), _BINS - 1)
    return float(np.abs(np.bincount(bins, confidence - right)).sum() / len(right))


def confidence_scores(predictions: Sequence[Prediction], split: str) -> Iterator[Metric]:
    """Scores for one split. No phrase takes part in its own calibration."""
    confidence = np.zeros(len(predictions))
    for training, held_out in folds(predictions):
        if predictions[held_out[0]]["split"] == split:
            calibration = Calibration.fit([predictions[row] for row in training])
            shares = np.array([predictions[row]["share"] for row in held_out])
            confidence[held_out] = calibration.confidence(shares)
    scored = np.array([row["split"] == split for row in predictions])
    confidence, right = confidence[scored], first_is_right(predictions)[scored]
    confident = confidence >= CONFIDENT
    items = Metric(items=len(right))
    yield items | {"metric": "calibration_error", "value": calibration_error(confidence, right)}
    yield items | {"metric": "confident_share", "value": confident.mean()}
    if confident.any():
        yield {
            "metric": "confident_top1",
            "value": right[confident].mean(),
            "items": confident.sum(),
        }
