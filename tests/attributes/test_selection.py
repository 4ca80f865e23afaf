import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import entropy

from phrasense.attributes.inventory import TEN_ATTRIBUTES
from phrasense.attributes.selection import most_prominent
from phrasense.phrases.pairs import Pair
from phrasense.run.schemas.attributes import VECTORS
from phrasense.study.attributes.evidence.vectors import WordVectors
from phrasense.study.attributes.selection import entropy_selection

# Figure 1 of Hartung and Frank (2011).
ENORMOUS = [1, 1, 0, 1, 45, 0, 4, 0, 0, 21]
BALL = [14, 38, 2, 20, 26, 0, 45, 0, 0, 20]
PRODUCT = [14, 38, 0, 20, 1170, 0, 180, 0, 0, 420]
SUM = [15, 39, 2, 21, 71, 0, 49, 0, 0, 41]
FIGURE_1 = WordVectors(
    VECTORS.table(
        [
            {"role": "adjective", "word": "enormous", "vector": ENORMOUS},
            {"role": "noun", "word": "ball", "vector": BALL},
        ]
    ),
    10,
)
COUNTS = st.lists(st.integers(0, 50), min_size=2, max_size=8)


def chosen(selection, vector, *arguments):
    return np.flatnonzero(selection(np.array([vector]), *arguments)[0]).tolist()


def names(columns):
    return [TEN_ATTRIBUTES[column] for column in columns]


@pytest.mark.parametrize(("how", "expected"), [("multiply", PRODUCT), ("add", SUM)])
def test_figure_1_composes_as_printed_and_selects_size(how, expected):
    [composed] = FIGURE_1.compose([Pair("enormous", "ball")], how).phrase
    assert composed.tolist() == expected
    assert names(chosen(most_prominent, composed)) == ["SIZE"]


def test_entropy_selection_reads_figure_1_as_the_paper_does():
    assert names(chosen(entropy_selection, ENORMOUS)) == ["SIZE", "WEIGHT"]
    assert chosen(entropy_selection, BALL) == []


@pytest.mark.parametrize("vector", [ENORMOUS, BALL, SUM])
def test_suppressing_single_components_finds_nothing_in_figure_1(vector):
    assert chosen(entropy_selection, vector, "single") == []


def test_a_word_has_a_vector_only_in_its_own_role():
    assert FIGURE_1.compose([Pair("ball", "ball")], "add").phrase.tolist() == [BALL]
    assert not FIGURE_1.compose([Pair("ball", "ball")], "multiply").phrase.any()


@pytest.mark.parametrize("selection", [most_prominent, entropy_selection])
def test_zeros_select_nothing_and_a_single_peak_itself(selection):
    assert chosen(selection, [0, 0, 0]) == []
    assert chosen(selection, [0, 3, 0]) == [1]


def raises_entropy(vector, suppressed):
    rest = np.delete(vector, suppressed)
    return rest.any() and entropy(rest) > entropy(vector) + 1e-9


@given(COUNTS.filter(lambda counts: np.count_nonzero(counts) > 1))
def test_entropy_selection_agrees_with_scipy_one_suppression_at_a_time(counts):
    order = sorted(range(len(counts)), key=lambda column: -counts[column])
    prefixes = (order[:k] for k in range(1, len(order)))
    largest = next((prefix for prefix in prefixes if raises_entropy(counts, prefix)), [])
    assert chosen(entropy_selection, counts) == sorted(largest)
    single = [column for column in range(len(counts)) if raises_entropy(counts, [column])]
    assert chosen(entropy_selection, counts, "single") == single


@given(COUNTS)
def test_entropy_selection_is_the_same_for_tiny_probabilities(counts):
    assert chosen(entropy_selection, np.array(counts) * 1e-12) == chosen(entropy_selection, counts)
