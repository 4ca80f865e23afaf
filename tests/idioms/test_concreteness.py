from types import SimpleNamespace

import numpy as np
import pytest

from phrasense.study.idioms.concreteness import leaning

WORDS = ["ice", "stone", "hope", "policy"]


def vocabulary(concreteness):
    return SimpleNamespace(
        frequencies=np.full(4, 0.25),
        concreteness=np.array(concreteness),
        numbers=lambda words: np.array([WORDS.index(w) if w in WORDS else -1 for w in words]),
    )


@pytest.mark.parametrize(
    ("words", "level"),
    [(["ice"], 1), (["hope"], -1), (["ice", "hope"], 0), (["ice", "zzz"], 0.5), (["zzz"], 0)],
)
def test_contexts_lean_as_far_as_the_words_are_concrete(words, level):
    # These values have the mean 5 and the standard deviation 2.
    factors = leaning(vocabulary([7, 7, 3, 3]), words, 0.4)
    assert factors == pytest.approx(np.exp(0.4 * level * np.array([1, 1, -1, -1])))


def test_nothing_leans_where_no_word_is_more_concrete_than_another():
    assert leaning(vocabulary([0, 0, 0, 0]), ["ice"], 0.4) == pytest.approx(np.ones(4))


def test_a_few_concrete_words_among_neutral_ones_do_not_take_over():
    words = vocabulary([1, 1, 0, 0])
    words.frequencies = np.array([0.001, 0.001, 0.499, 0.499])
    assert words.frequencies[:2] @ leaning(words, ["ice"], 0.4)[:2] < 0.02
