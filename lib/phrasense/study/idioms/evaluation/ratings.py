"""κ and ω against people's ratings of phrases and of their words."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from scipy.stats import permutation_test, rankdata

from phrasense.run.schemas.evaluation import Metric, Scored, Significance
from phrasense.run.schemas.idioms import Description, Rating
from phrasense.study.idioms.evaluation.baselines import Baselines
from phrasense.study.idioms.evaluation.usage import (
    MISSING,
    compared,
    count_missing,
    fitted_rows,
    fitted_share,
)
from phrasense.study.statistics.correlation import partial_spearman, spearman
from phrasense.study.statistics.resampling import RESAMPLES, SHUFFLES, interval

_MIN_PHRASES = 4
_DRAWS_AT_ONCE = 500


def evaluate_ratings(
    name: str,
    gold: Sequence[Rating],
    described: Sequence[Sequence[Description]],
    baselines: Baselines,
    own: Mapping[str, np.ndarray] | None = None,
) -> tuple[list[Metric], list[Significance]]:
    """`described` has each model's phrases, and `own` the κ of users' systems.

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
    simplest = {row["phrase"]: row for row in described[0]}
    scores |= baselines.for_phrases([simplest[row["phrase"]] for row in gold])
    fitted = fitted_rows(scores, [row["phrase"] for row in gold])
    ratings, first, second = np.array(
        [(row["rating"], row["first_word"], row["second_word"]) for row in gold], float
    ).T
    own = own or {}
    scores |= {system: _worst_where_missing(kappa, ratings) for system, kappa in own.items()}
    setting: Scored = {"task": "idiom_ratings", "gold": name, "subset": "all"}
    metrics: list[Metric] = []
    for model, score in scores.items():
        rows = [Metric(metric="coverage", value=np.isfinite(score).mean(), items=len(gold))]
        if model in own:
            count_missing(rows, own[model] == MISSING)
        rows += _correlation("spearman", spearman, score, ratings)
        if model != "frequency":
            rows += _correlation(
                "partial_spearman", partial_spearman, score, ratings, scores["frequency"]
            )
        if model in first_word_shares:
            rows += _correlation(
                "omega_spearman", spearman, first_word_shares[model], first - second
            )
        rows += fitted_share(fitted[model]) if model in fitted else []
        metrics += [{**setting, "model": model, **row} for row in rows]
    tests: list[Significance] = [
        {**setting, "model": model, "other": other, "metric": "spearman", **test}
        for model, other in compared(list(scores))
        for test in _test(*_complete(scores[model], scores[other], ratings))
    ]
    return metrics, tests


def _worst_where_missing(kappa: np.ndarray, ratings: np.ndarray) -> np.ndarray:
    """A missing phrase is ranked beyond all others, at the end that is opposite to its rating."""
    beyond = abs(kappa[np.isfinite(kappa)]).max(initial=0) + 1
    distance = ratings - np.median(ratings)
    return np.where(kappa == MISSING, np.where(distance < 0, beyond, -beyond) - distance, kappa)


def _complete(*columns: np.ndarray) -> np.ndarray:
    stacked = np.array(columns)
    return stacked[:, np.isfinite(stacked).all(axis=0)]


def _correlation(
    metric: str, measure: Callable[..., np.ndarray], *columns: np.ndarray
) -> list[Metric]:
    values = _complete(*columns)
    if (size := values.shape[1]) < _MIN_PHRASES:
        return []
    resamples = np.random.default_rng(0).integers(size, size=(RESAMPLES, size))
    low, high = interval(measure(*values[:, resamples]))
    value = float(measure(*values))
    return [{"metric": metric, "value": value, "low": low, "high": high, "items": size}]


def _test(first: np.ndarray, second: np.ndarray, ratings: np.ndarray) -> list[Significance]:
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
