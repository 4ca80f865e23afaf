"""Phrases as users type them. The readings in typed.tsv are model-labelled."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phrasense.phrases.pairs import Pair
from phrasense.phrases.typed import UnreadablePhrase, read_pair, read_words

_LINES = Path(__file__).with_name("typed.tsv").read_text(encoding="utf-8").splitlines()
CASES = [line.split("\t") for line in _LINES[1:]]


@pytest.mark.parametrize(("text", "adjective", "noun", "negated"), CASES)
def test_reading_a_phrase(text, adjective, noun, negated):
    assert read_pair(text) == Pair(adjective, noun or None, bool(negated))


@pytest.mark.parametrize(
    "text", ["", "?!", "summer", "the", "we went to the shop by bus", "x " * 200]
)
def test_what_is_no_phrase_has_a_reason(text):
    with pytest.raises(UnreadablePhrase, match="give an adjective|at most"):
        read_pair(text)


def test_cells_are_read_as_the_phrase_is():
    assert read_words("Not very HOT ", "the summer days") == read_pair("not very hot summer days")
    assert read_words("pretty", "light") == Pair("pretty", "light")
    assert read_words("cheaper", "") == read_words("cheap", None) == Pair("cheap")
    assert read_words("good", "well-being").noun == "well-being"
    assert read_words("able", "it").noun is None


_WORDS = st.sampled_from(sorted({word for case in CASES for word in case[0].split()}))


@given(
    st.lists(
        _WORDS | st.text("abc'-", min_size=1, max_size=4).map("x{}x".format), min_size=2, max_size=4
    )
)
def test_any_two_to_four_words_are_read(words):
    assert read_pair(" ".join(words)).adjective
