"""λ against labelled sentences, pooled over the phrases."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from scipy.stats import rankdata
from sklearn.metrics import roc_auc_score

from phrasense.idioms.catalogue import MODELS
from phrasense.idioms.evaluation.baselines import Baselines
from phrasense.schemas.evaluation import Metric, Scored, Significance
from phrasense.schemas.idioms import Judgement, LabelledUse
from phrasense.statistics.resampling import (
    bootstrap_totals,
    interval,
    permutation_p_value,
    ratio,
)

# The subset `mixed` has the phrases with so many sentences of each label.
MIXED_SENTENCES = 10


def confusion(gold: np.ndarray, literal: np.ndarray) -> np.ndarray:
    """Items × (rightly idiomatic, wrongly literal, wrongly idiomatic, rightly literal)."""
    return np.eye(4, dtype=int)[2 * gold + (literal > 0.5)]


def macro_f1(totals: np.ndarray) -> np.ndarray:
    right, wrong = totals[..., [0, 3]], totals[..., 1:3].sum(axis=-1, keepdims=True)
    return ratio(2 * right, 2 * right + wrong).mean(axis=-1)


def accuracy(totals: np.ndarray) -> np.ndarray:
    return ratio(totals[..., 0] + totals[..., 3], totals.sum(axis=-1))


def above_median(scores: np.ndarray) -> np.ndarray:
    """Ranks as shares, so that a baseline calls the upper half literal. NaN stays NaN."""
    return (rankdata(scores, nan_policy="omit") - 0.5) / max(np.isfinite(scores).sum(), 1)


def evaluate_usage(
    name: str,
    gold: Sequence[LabelledUse],
    judged: Sequence[Sequence[Judgement]],
    baselines: Baselines,
) -> tuple[list[Metric], list[Significance]]:
    """`judged` has each model's answers, in the order of `gold`."""
    answers = {rows[0]["model"]: np.array([r["literal"] for r in rows], float) for rows in judged}
    answers |= {key: above_median(own) for key, own in baselines.for_sentences(judged[0]).items()}
    labels = np.array([row["literal"] for row in gold])
    seen = Counter((row["phrase"], row["literal"]) for row in gold)
    rarer = np.array([min(seen[row["phrase"], True], seen[row["phrase"], False]) for row in gold])
    metrics: list[Metric] = []
    tests: list[Significance] = []
    for subset, rows in (("all", rarer >= 0), ("mixed", rarer >= MIXED_SENTENCES)):
        if rows.any() and (subset == "all" or not rows.all()):
            setting: Scored = {"task": "idiom_usage", "gold": name, "subset": subset}
            own = {model: answer[rows] for model, answer in answers.items()}
            answered = np.isfinite(own["frequency"])
            commoner = 2 * labels[rows][answered].sum() > answered.sum()
            own["one_label"] = np.where(answered, commoner, np.nan)
            for model, answer in own.items():
                metrics += [{**setting, "model": model, **s} for s in _scores(labels[rows], answer)]
            tests += [{**setting, **test} for test in _tests(labels[rows], own)]
    return metrics, tests


def _scores(gold: np.ndarray, answer: np.ndarray) -> list[Metric]:
    judged = np.isfinite(answer)
    rows: list[Metric] = [{"metric": "coverage", "value": judged.mean(), "items": len(gold)}]
    if judged.any():
        items = confusion(gold[judged], answer[judged])
        resampled = bootstrap_totals(items)
        for score in (macro_f1, accuracy):
            low, high = interval(score(resampled))
            found: Metric = {"metric": score.__name__, "value": float(score(items.sum(axis=0)))}
            rows.append(found | {"low": low, "high": high, "items": len(items)})
        if np.unique(gold[judged]).size == 2:
            area = roc_auc_score(gold[judged], answer[judged])
            rows.append({"metric": "auc", "value": area, "items": len(items)})
    return rows


def compared(systems: Sequence[str]) -> list[tuple[str, str]]:
    """Each model with every baseline and every simpler model."""
    order = [name for name in systems if name not in MODELS] + [m for m in MODELS if m in systems]
    return [
        (model, other) for n, model in enumerate(order) if model in MODELS for other in order[:n]
    ]


def _tests(gold: np.ndarray, answers: Mapping[str, np.ndarray]) -> list[Significance]:
    rows = []
    for model, other in compared(list(answers)):
        if (both := np.isfinite(answers[model] + answers[other])).any():
            first, second = (confusion(gold[both], answers[key][both]) for key in (model, other))
            gain = float(macro_f1(first.sum(axis=0)) - macro_f1(second.sum(axis=0)))
            rows.append(
                Significance(model=model, other=other, metric="macro_f1", items=len(first))
                | {"difference": gain, "p_value": permutation_p_value(first, second, macro_f1)}
            )
    return rows
