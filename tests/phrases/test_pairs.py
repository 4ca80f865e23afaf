"""Adjective-noun pairs in the real parser's trees."""

import pytest

from phrasense.corpus.parsing import universal_trees
from phrasense.english.tokens import tokenize
from phrasense.phrases.pairs import Pair, PlacedPair, pairs_in
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.corpus import SENTENCES


def found_in(sentence):
    row = {"id": "text:0", "document": 0, "hash": 0, "form": tokenize(sentence)}
    [tree] = universal_trees(SENTENCES.table([row]), Parser()).to_pylist()
    return pairs_in(tree)


@pytest.mark.parametrize(
    ("sentence", "pairs"),
    [
        ("We had hotter summers.", "hot summer"),
        ("The colours are bright.", "bright colour"),
        ("The soup tastes sour.", "sour soup"),
        ("The fan seems to be loud.", "loud fan"),
        ("They keep the rooms clean.", "clean room"),
        ("I bought a laptop that is heavy.", "heavy laptop"),
        ("The room was small, dark and cold.", "small room, dark room, cold room"),
        ("It was a hot and humid day.", "hot day, humid day"),
        ("The screen and the keyboard are good.", "good screen, good keyboard"),
        ("They sell fresh fruit and vegetables.", "fresh fruit, fresh vegetable"),
        ("We saw old men and young women.", "old man, young woman"),
        ("The battery isn't heavy.", "not heavy battery"),
        ("The case does not feel solid.", "not solid case"),
        ("This is not a good screen.", "not good screen"),
        ("The bus is not cheap or comfortable.", "not cheap bus, not comfortable bus"),
        ("The bus is neither cheap nor comfortable.", "not cheap bus, not comfortable bus"),
        ("The bus is not cheap but comfortable.", "not cheap bus, comfortable bus"),
        ("The bus is not only cheap but also comfortable.", "cheap bus, comfortable bus"),
        ("I did not buy the red car.", "red car"),
        ("The red car is not cheap.", "red car, not cheap car"),
        ("The laptop works well and is light.", "light laptop"),
        ("It is heavy.", "heavy"),
        ("She has an old-fashioned hat.", "old-fashioned hat"),
        ("The menu is user-friendly.", "user-friendly menu"),
        ("We mended the broken screen.", "broken screen"),
        ("Dogs bark.", ""),
    ],
)
def test_pairs(sentence, pairs):
    found = [each.pair for each in found_in(sentence)]
    assert ", ".join("not " * pair.negated + pair.text for pair in found) == pairs


def test_places_and_names():
    assert found_in("A well-known singer left New York.") == [
        PlacedPair(Pair("well-known", "singer"), 1, 4, 4, False, "singer"),
        PlacedPair(Pair("new", "york"), 6, 7, 7, True, "new york"),
    ]


def test_a_tree_with_a_cycle_does_not_hang():
    words = ["hot", "cold"]
    tree = {"form": words, "lemma": words, "tag": ["ADJ"] * 2, "head": [2, 1]}
    found = pairs_in(tree | {"relation": ["conj"] * 2})
    assert [each.pair for each in found] == [Pair("hot"), Pair("cold")]
