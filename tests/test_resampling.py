from itertools import product

import numpy as np
import pytest
from scipy.stats import binom

from phrasense.study.attributes.evaluation.measures import f1
from phrasense.study.statistics.resampling import (
    bootstrap_totals,
    by_cluster,
    holm,
    interval,
    permutation_p_value,
)


def outputs(rng, gold):
    """For each item: correct, selected, gold."""
    selected = rng.integers(0, 4, len(gold))
    return np.stack([rng.integers(0, np.minimum(selected, gold) + 1), selected, gold], axis=1)


def plain_f(items):
    correct, selected, gold = map(sum, zip(*items, strict=True))
    return 2 * correct / (selected + gold)


def enumerated_p_value(first, second):
    observed = abs(plain_f(first) - plain_f(second))
    swaps = product(*([(a, b), (b, a)] for a, b in zip(first, second, strict=True)))
    sides = (list(zip(*swap, strict=True)) for swap in swaps)
    return np.mean([abs(plain_f(a) - plain_f(b)) >= observed - 1e-12 for a, b in sides])


@pytest.mark.parametrize("seed", range(6))
def test_the_permutation_test_agrees_with_full_enumeration(seed):
    rng = np.random.default_rng(seed)
    gold = rng.integers(1, 3, 10)
    first, second = outputs(rng, gold), outputs(rng, gold)
    exact = enumerated_p_value(first.tolist(), second.tolist())
    four_errors = 4 * np.sqrt(exact * (1 - exact) / 10_000)
    assert permutation_p_value(first, second, f1) == pytest.approx(exact, abs=four_errors + 1e-4)


def test_p_runs_from_one_in_the_shuffles_plus_one_to_one():
    right, wrong = np.tile([1, 1, 1], (60, 1)), np.tile([0, 1, 1], (60, 1))
    assert permutation_p_value(right, wrong, f1) == permutation_p_value(wrong, right, f1)
    assert permutation_p_value(right, wrong, f1) == 1 / 10_001
    assert permutation_p_value(right, right, f1) == 1


def test_the_permutation_test_of_many_items_is_the_sign_test():
    first = np.array([[1, 1, 1]] * 425 + [[0, 1, 1]] * 375)
    second = np.array([[0, 1, 1]] * 425 + [[1, 1, 1]] * 375)
    expected = 2 * binom.cdf(375, 800, 0.5)
    assert permutation_p_value(first, second, f1) == pytest.approx(expected, abs=0.012)


def test_the_bootstrap_interval_of_an_accuracy_is_the_binomial_one():
    items = np.array([[1, 1, 1]] * 120 + [[0, 1, 1]] * 280)
    expected = np.array(binom.interval(0.95, 400, 0.3)) / 400
    assert interval(f1(bootstrap_totals(items))) == pytest.approx(expected, abs=0.006)


def test_copies_within_a_cluster_do_not_narrow_an_interval():
    items = np.array([[1, 1, 1]] * 12 + [[0, 1, 1]] * 28)
    copies = by_cluster(items.repeat(50, axis=0), np.arange(40).repeat(50).tolist())
    assert interval(f1(bootstrap_totals(copies))) == interval(f1(bootstrap_totals(items)))


def test_holms_correction_of_a_worked_example():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert holm([0.6, 0.9]).tolist() == [1, 1]
