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


def confidence_scores(
    predictions: Sequence[Prediction], split: str, calibrate: bool = True
) -> Iterator[Metric]:
    """Scores for one split. No phrase takes part in its own calibration.

    Without `calibrate`, a share is taken for the confidence, and every answer must have one.
    """
    if any(row["ranking"] and row["share"] is None for row in predictions):
        return
    confidence = np.array([row["share"] or 0 for row in predictions], float)
    for training, held_out in folds(predictions) if calibrate else ():
        if predictions[held_out[0]]["split"] == split:
            calibration = Calibration.fit([predictions[row] for row in training])
            confidence[held_out] = calibration.confidence(confidence[held_out])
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
