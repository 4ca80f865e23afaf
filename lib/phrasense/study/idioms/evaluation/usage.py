"""λ against labelled sentences, pooled over the phrases. Intervals and tests resample phrases."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from scipy.stats import rankdata
from sklearn.metrics import roc_auc_score

from phrasense.idioms.judging import sampled_rows
from phrasense.run.schemas.evaluation import Metric, Scored, Significance
from phrasense.run.schemas.idioms import Judgement, LabelledUse
from phrasense.study.idioms.catalogue import BASELINES, MODELS
from phrasense.study.idioms.evaluation.baselines import Baselines
from phrasense.study.statistics.resampling import (
    bootstrap_totals,
    by_cluster,
    interval,
    permutation_p_value,
    ratio,
)

# The subset `mixed` has the phrases with so many sentences of each label.
MIXED_SENTENCES = 10
# In place of the answer to an item that a user's system left out. NaN is a refusal.
MISSING = np.inf


def confusion(gold: np.ndarray, literal: np.ndarray) -> np.ndarray:
    """Items × (rightly idiomatic, wrongly literal, wrongly idiomatic, rightly literal)."""
    return np.eye(4, dtype=int)[2 * gold + (literal > 0.5)]


def macro_f1(totals: np.ndarray) -> np.ndarray:
    right, wrong = totals[..., [0, 3]], totals[..., 1:3].sum(axis=-1, keepdims=True)
    return ratio(2 * right, 2 * right + wrong).mean(axis=-1)


def accuracy(totals: np.ndarray) -> np.ndarray:
    return ratio(totals[..., 0] + totals[..., 3], totals.sum(axis=-1))


def best_cut(scores: np.ndarray, gold: np.ndarray) -> np.ndarray:
    """A baseline's scores, moved so that ½ is the threshold with the best macro-F1. NaN stays NaN.

    The models' constants were tuned on labelled sentences, so the baselines get to see these.
    """
    known = np.isfinite(scores)
    if not known.any():
        return scores
    ranks = rankdata(scores, "dense", nan_policy="omit")
    counts = np.zeros((int(ranks[known].max()) + 1, 2))
    np.add.at(counts, (ranks[known].astype(int), gold[known].astype(int)), 1)
    below = counts.cumsum(axis=0)
    above = below[-1] - below
    cut = macro_f1(np.stack([below[:, 0], above[:, 0], below[:, 1], above[:, 1]], axis=1)).argmax()
    return 0.5 + (ranks - cut - 0.5) / (2 * len(counts))


def evaluate_usage(
    name: str,
    gold: Sequence[LabelledUse],
    judged: Sequence[Sequence[Judgement]],
    alone: Sequence[Sequence[Judgement]],
    baselines: Baselines,
    own: Mapping[str, np.ndarray] | None = None,
) -> tuple[list[Metric], list[Significance]]:
    """`judged` has each model's answers in the order of `gold`, and `alone` those for a sample.

    `own` has the answers of users' systems, of which the missing ones count as wrong.
    """
    missing = {system: answer == MISSING for system, answer in (own or {}).items()}
    seen = Counter((row["phrase"], row["literal"]) for row in gold)
    rarer = np.array([min(seen[row["phrase"], True], seen[row["phrase"], False]) for row in gold])
    labels = np.array([row["literal"] for row in gold])
    phrases = np.array([row["phrase"] for row in gold])
    together = _answers(judged, baselines, labels)
    own = {system: np.where(missing[system], ~labels, a) for system, a in (own or {}).items()}
    sample = np.array(sampled_rows(len(gold), len(alone[0])))
    fitted = fitted_rows(together, [row["phrase"] for row in gold])
    unfitted = ~np.any([np.zeros(len(gold)), *fitted.values()], axis=0)
    subsets = {"all": (np.arange(len(gold)), together)}
    if len(sample):
        subsets["alone"] = sample, _answers(alone, baselines, labels[sample])
    for subset, chosen in (("mixed", rarer >= MIXED_SENTENCES), ("unfitted", unfitted)):
        if chosen.any() and not chosen.all():
            subsets[subset] = np.flatnonzero(chosen), {m: a[chosen] for m, a in together.items()}
    metrics: list[Metric] = []
    tests: list[Significance] = []
    for subset, (rows, answers) in subsets.items():
        setting: Scored = {"task": "idiom_usage", "gold": name, "subset": subset}
        answered = np.isfinite(answers["frequency"])
        commoner = 2 * labels[rows][answered].sum() > answered.sum()
        answers = answers | {"one_label": np.where(answered, commoner, np.nan)}
        answers |= {system: answer[rows] for system, answer in own.items()}
        for model, answer in answers.items():
            scores = _scores(labels[rows], answer, phrases[rows])
            if model in missing:
                count_missing(scores, missing[model][rows])
            scores += fitted_share(fitted[model][rows]) if model in fitted else []
            metrics += [{**setting, "model": model, **score} for score in scores]
        tests += [{**setting, **test} for test in _tests(labels[rows], answers, phrases[rows])]
    return metrics, tests


def _answers(
    judged: Sequence[Sequence[Judgement]], baselines: Baselines, gold: np.ndarray
) -> dict[str, np.ndarray]:
    answers = {rows[0]["model"]: np.array([r["literal"] for r in rows], float) for rows in judged}
    return answers | {
        k: best_cut(own, gold) for k, own in baselines.for_sentences(judged[0]).items()
    }


def fitted_rows(systems: Iterable[str], phrases: Sequence[str]) -> dict[str, np.ndarray]:
    """For each model with shipped weights, which of the phrases they were fitted on."""
    return {
        name: np.array(list(map(test, phrases)))
        for name in systems
        if name in MODELS and (test := MODELS[name].was_fitted_on)
    }


def count_missing(scores: list[Metric], missing: np.ndarray) -> None:
    """The first of `scores` is the coverage, to which the missing items don't belong."""
    scores[0]["value"] -= missing.mean()
    scores.append({"metric": "missing", "value": int(missing.sum()), "items": len(missing)})


def fitted_share(fitted: np.ndarray) -> list[Metric]:
    """Marks a score that may flatter its model."""
    share: Metric = {"metric": "fitted_share", "value": fitted.mean(), "items": len(fitted)}
    return [share] if fitted.any() else []


def _scores(gold: np.ndarray, answer: np.ndarray, phrases: np.ndarray) -> list[Metric]:
    judged = np.isfinite(answer)
    rows: list[Metric] = [{"metric": "coverage", "value": judged.mean(), "items": len(gold)}]
    if judged.any():
        items = confusion(gold[judged], answer[judged])
        resampled = bootstrap_totals(by_cluster(items, phrases[judged].tolist()))
        for score in (macro_f1, accuracy):
            low, high = interval(score(resampled))
            found: Metric = {"metric": score.__name__, "value": float(score(items.sum(axis=0)))}
            rows.append(found | {"low": low, "high": high, "items": len(items)})
        if np.unique(gold[judged]).size == 2:
            area = roc_auc_score(gold[judged], answer[judged])
            rows.append({"metric": "auc", "value": area, "items": len(items)})
    return rows


def compared(systems: Sequence[str]) -> list[tuple[str, str]]:
    """Each model with every baseline and every simpler model. Users' systems come last."""
    order = [name for name in dict.fromkeys([*BASELINES, *MODELS, *systems]) if name in systems]
    return [(m, other) for n, m in enumerate(order) if m not in BASELINES for other in order[:n]]


def _tests(
    gold: np.ndarray, answers: Mapping[str, np.ndarray], phrases: np.ndarray
) -> list[Significance]:
    rows = []
    for model, other in compared(list(answers)):
        if (both := np.isfinite(answers[model] + answers[other])).any():
            first, second = (
                by_cluster(confusion(gold[both], answers[key][both]), phrases[both].tolist())
                for key in (model, other)
            )
            gain = float(macro_f1(first.sum(axis=0)) - macro_f1(second.sum(axis=0)))
            rows.append(
                Significance(model=model, other=other, metric="macro_f1", items=int(both.sum()))
                | {"difference": gain, "p_value": permutation_p_value(first, second, macro_f1)}
            )
    return rows
