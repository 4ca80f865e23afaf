import numpy as np
import pytest
from scipy import signal

from phrasense.samplers import effective_sample_size, split_rhat


def test_rhat_of_a_worked_example():
    # The halves are (0, 2) and (4, 6): W = 2, and the variance of their means is 8.
    assert split_rhat([[0, 2, 4, 6]]) == pytest.approx(np.sqrt((2 / 2 + 8) / 2))


def test_rhat_tells_mixed_chains_from_separate_or_drifting_ones():
    draws = np.random.default_rng(0).normal(size=(4, 1000))
    assert split_rhat(draws) < 1.01
    assert split_rhat(draws + np.arange(4)[:, None]) > 1.3
    assert split_rhat(draws + np.linspace(0, 4, 1000)) > 1.2


@pytest.mark.parametrize("correlation", [0, 0.5, 0.9])
def test_effective_size_of_an_autoregression(correlation):
    noise = np.random.default_rng(0).normal(size=(4, 200_000))
    draws = signal.lfilter([1], [1, -correlation], noise)
    expected = draws.size * (1 - correlation) / (1 + correlation)
    assert effective_sample_size(draws) == pytest.approx(expected, rel=0.1)


def test_constant_draws():
    assert split_rhat(np.ones((2, 8))) == 1
    assert split_rhat([[0] * 8, [1] * 8]) == np.inf
    assert effective_sample_size(np.ones((2, 8))) == 16


@pytest.mark.parametrize("draws", [[1, 2, 3, 4], [[1, 2, 3]], [[1, 2, 3, np.nan]]])
def test_unusable_draws_are_refused(draws):
    with pytest.raises(ValueError, match="draws must be"):
        split_rhat(draws)
