"""The measures against scikit-learn, SciPy and worked examples."""

from itertools import combinations

import numpy as np
import pytest
from nltk.corpus.reader import SensevalCorpusReader
from scipy import stats
from sklearn import metrics

from phrasense.files.downloads import nltk_corpus
from phrasense.study.idioms.evaluation.ratings import evaluate_ratings
from phrasense.study.idioms.evaluation.senses import b_cubed, paired_f, read_senseval
from phrasense.study.idioms.evaluation.usage import (
    accuracy,
    best_cut,
    confusion,
    evaluate_usage,
    macro_f1,
)
from phrasense.study.statistics.correlation import partial_spearman, spearman

MODEL = "compositional_lda"


class FixedBaselines:
    def __init__(self, frequency):
        self.for_phrases = self.for_sentences = lambda rows: {"frequency": np.array(frequency)}


def values(rows, model, subset="all"):
    return {r["metric"]: r["value"] for r in rows if (r["model"], r["subset"]) == (model, subset)}


@pytest.mark.parametrize("seed", range(5))
def test_usage_measures_match_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    gold, chances = rng.random(60) < 0.3, rng.random(60).round(1)
    totals = confusion(gold, chances).sum(axis=0)
    assert macro_f1(totals) == pytest.approx(metrics.f1_score(gold, chances > 0.5, average="macro"))
    assert accuracy(totals) == pytest.approx(metrics.accuracy_score(gold, chances > 0.5))


@pytest.mark.parametrize("seed", range(5))
def test_paired_f_is_that_of_the_listed_pairs(seed):
    gold, found = np.random.default_rng(seed).integers([[3], [seed + 1]], size=(2, 40))
    same = [[a == b for a, b in combinations(labels, 2)] for labels in (gold, found)]
    assert paired_f(gold, found) == pytest.approx(metrics.f1_score(*same))


def test_correlations_match_scipy_and_the_residuals_of_ranks():
    x, y, z = np.random.default_rng(0).normal(size=(3, 50)).cumsum(axis=0).round(1)
    assert spearman(x, y) == pytest.approx(stats.spearmanr(x, y).statistic)
    *ranks, given = stats.rankdata([x, y, z], axis=1)
    residuals = [own - np.polyval(np.polyfit(given, own, 1), given) for own in ranks]
    assert partial_spearman(x, y, z) == pytest.approx(stats.pearsonr(*residuals).statistic)


def test_unjudged_sentences_lower_the_coverage_and_no_score():
    gold = [{"phrase": "mixed", "literal": n < 10} for n in range(20)]
    gold += [{"phrase": "rare", "literal": False}] * 5
    judged = [
        {"model": MODEL, "literal": chance} for chance in [0.9] * 10 + [0.1] * 10 + [None] * 5
    ]
    rows, tests = evaluate_usage(
        "own", gold, [judged], [judged], FixedBaselines([3.0] * 20 + [np.nan] * 5)
    )
    assert values(rows, MODEL) == {"coverage": 0.8, "macro_f1": 1, "accuracy": 1, "auc": 1}
    assert values(rows, MODEL, "mixed")["coverage"] == 1
    assert values(rows, "one_label")["macro_f1"] == pytest.approx(1 / 3)
    assert {test["other"] for test in tests} == {"one_label", "frequency"}
    # Twenty sentences of one phrase are a single piece of evidence.
    assert all(test["p_value"] == 1 and test["items"] == 20 for test in tests)


def test_a_gain_on_many_phrases_is_significant():
    gold = [{"phrase": f"phrase {n // 2}", "literal": n % 2 == 0} for n in range(40)]
    judged = [{"model": MODEL, "literal": float(row["literal"])} for row in gold]
    _, tests = evaluate_usage("own", gold, [judged], [judged], FixedBaselines([3.0] * 40))
    assert tests and all(test["p_value"] < 0.01 for test in tests)


@pytest.mark.parametrize("seed", range(3))
def test_a_baseline_gets_the_best_threshold_there_is(seed):
    rng = np.random.default_rng(seed)
    gold = rng.random(50) < 0.3
    scores = (gold + rng.normal(size=50)).round(1)
    best = max(metrics.f1_score(gold, scores > cut, average="macro") for cut in scores)
    moved = best_cut(scores, gold)
    assert metrics.f1_score(gold, moved > 0.5, average="macro") == pytest.approx(best)
    assert metrics.roc_auc_score(gold, moved) == pytest.approx(metrics.roc_auc_score(gold, scores))


@pytest.mark.parametrize("seed", range(3))
def test_b_cubed_is_that_of_its_definition(seed):
    gold, found = np.random.default_rng(seed).integers([[3], [seed + 1]], size=(2, 40))
    same, together = gold[:, None] == gold, found[:, None] == found
    means = [((same & together).sum(axis=1) / own.sum(axis=1)).mean() for own in (same, together)]
    assert b_cubed(gold, found) == pytest.approx(stats.hmean(means))


def test_ratings_are_matched_by_phrase():
    gold = [{"phrase": n, "rating": n, "first_word": n, "second_word": 2} for n in range(21)]
    described = [
        {"model": MODEL, "phrase": n, "kappa": n / 20, "omega": [1 - n / 20, n / 20]}
        for n in reversed(range(20))
    ]
    described.append({"model": MODEL, "phrase": 20, "kappa": None, "omega": None})
    frequency = [*np.random.default_rng(0).permutation(20), np.nan]
    rows, (test,) = evaluate_ratings("own", gold, [described], FixedBaselines(frequency))
    assert values(rows, MODEL) == pytest.approx(
        {"coverage": 20 / 21, "spearman": 1, "partial_spearman": 1, "omega_spearman": -1}
    )
    assert test["difference"] == pytest.approx(1 - values(rows, "frequency")["spearman"])
    assert test["p_value"] < 0.05


def test_senseval_is_read_as_nltk_reads_it():
    text, places, senses = read_senseval("interest")
    reader = SensevalCorpusReader(str(nltk_corpus("senseval")), ["interest.pos"])
    theirs = list(reader.instances()[:100])
    assert len(senses) == 2368
    assert senses[:100].tolist() == [instance.senses[0] for instance in theirs]
    assert text.tokens.at(places[:100]) == [one.context[one.position][0] for one in theirs]
