"""κ and ω against people's ratings of phrases and of their words."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.stats import permutation_test, rankdata

from phrasense.artifacts import Row
from phrasense.idioms.evaluation.baselines import Baselines
from phrasense.idioms.evaluation.usage import compared
from phrasense.statistics.resampling import RESAMPLES, SHUFFLES, interval, ratio

_MIN_PHRASES = 4
_DRAWS_AT_ONCE = 500


def spearman(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Along the last axis. A constant has the correlation 0."""
    x, y = (rankdata(v, axis=-1) - (v.shape[-1] + 1) / 2 for v in (first, second))
    return ratio((x * y).sum(axis=-1), np.sqrt((x * x).sum(axis=-1) * (y * y).sum(axis=-1)))


def partial_spearman(first: np.ndarray, second: np.ndarray, given: np.ndarray) -> np.ndarray:
    one, other = spearman(first, given), spearman(second, given)
    unexplained = np.sqrt(((1 - one**2) * (1 - other**2)).clip(min=0))
    return ratio(spearman(first, second) - one * other, unexplained)


def evaluate_ratings(
    name: str, gold: Sequence[Row], described: Sequence[Sequence[Row]], baselines: Baselines
) -> tuple[list[Row], list[Row]]:
    """METRICS and SIGNIFICANCE. `described` has each model's PHRASES.

    ω is compared with how far the first word's rating lies above the second's.
    """
    scores, first_word_shares = {}, {}
    for answers in described:
        by_phrase = {row["phrase"]: row for row in answers}
        rated = [by_phrase[row["phrase"]] for row in gold]
        scores[rated[0]["model"]] = np.array([row["kappa"] for row in rated], float)
        first_word_shares[rated[0]["model"]] = np.array(
            [row["omega"][0] if len(row["omega"] or []) == 2 else np.nan for row in rated]
        )
    scores |= baselines.for_phrases(rated)
    ratings, first, second = (
        np.array([row[column] for row in gold], float)
        for column in ("rating", "first_word", "second_word")
    )
    setting = {"task": "idiom_ratings", "gold": name, "subset": "all"}
    metrics = []
    for model, score in scores.items():
        rows = [{"metric": "coverage", "value": np.isfinite(score).mean(), "items": len(gold)}]
        rows += _correlation("spearman", spearman, score, ratings)
        if model != "frequency":
            rows += _correlation(
                "partial_spearman", partial_spearman, score, ratings, scores["frequency"]
            )
        if model in first_word_shares:
            rows += _correlation(
                "omega_spearman", spearman, first_word_shares[model], first - second
            )
        metrics += [setting | {"model": model} | row for row in rows]
    tests = [
        setting | {"model": model, "other": other, "metric": "spearman"} | test
        for model, other in compared(list(scores))
        for test in _test(*_complete(scores[model], scores[other], ratings))
    ]
    return metrics, tests


def _complete(*columns: np.ndarray) -> np.ndarray:
    stacked = np.array(columns)
    return stacked[:, np.isfinite(stacked).all(axis=0)]


def _correlation(
    metric: str, measure: Callable[..., np.ndarray], *columns: np.ndarray
) -> list[Row]:
    values = _complete(*columns)
    if (size := values.shape[1]) < _MIN_PHRASES:
        return []
    resamples = np.random.default_rng(0).integers(size, size=(RESAMPLES, size))
    low, high = interval(measure(*values[:, resamples]))
    value = float(measure(*values))
    return [{"metric": metric, "value": value, "low": low, "high": high, "items": size}]


def _test(first: np.ndarray, second: np.ndarray, ratings: np.ndarray) -> list[Row]:
    """Two-sided. Each phrase's two ranks are swapped, as the models' scales differ."""
    if len(ratings) < _MIN_PHRASES:
        return []
    result = permutation_test(
        (rankdata(first), rankdata(second)),
        lambda x, y, axis: abs(spearman(x, ratings) - spearman(y, ratings)),
        permutation_type="samples",
        alternative="greater",
        n_resamples=SHUFFLES,
        batch=_DRAWS_AT_ONCE,
        rng=0,
    )
    gain = float(spearman(first, ratings) - spearman(second, ratings))
    return [{"difference": gain, "p_value": result.pvalue, "items": len(ratings)}]
