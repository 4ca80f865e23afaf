import random

import pytest

from phrasense.english.morphology import inflections, lemma
from phrasense.english.spelling import spellings
from phrasense.english.wordnet import lemmas, load_wordnet


@pytest.mark.parametrize(
    ("part", "pairs"),
    [
        ("noun", "leaves:leaf species:species men:man news:news cola:cola physics:physics"),
        ("noun", "smartwatches:smartwatch hoodies:hoodie mothers-in-law:mother-in-law gas:gas"),
        ("verb", "leaves:leave hated:hate spilt:spill traveling:travel was:be seed:seed"),
        ("adjective", "better:good hottest:hot outer:outer modest:modest laggier:laggy"),
    ],
)
def test_lemmas(part, pairs):
    expected = dict(pair.split(":") for pair in pairs.split())
    assert {word: lemma(word, part) for word in expected} == expected


def test_inflections_are_those_of_the_part_of_speech():
    assert inflections("intensity", "noun") == {"intensity", "intensities"}
    assert inflections("big", "adjective") == {"big", "bigger", "biggest"}
    assert {"lights", "lit", "lighting", "lighter"} <= inflections("light")
    assert "hated" not in inflections("hat")


@pytest.mark.parametrize("part", ["noun", "verb", "adjective"])
def test_a_forms_lemma_has_that_form(part):
    for word in random.Random(0).sample(sorted(filter(str.isalpha, lemmas(part))), 500):
        for form in inflections(word, part):
            assert form in inflections(lemma(form, part), part)


def test_the_word_lists_are_those_that_nltk_reads():
    assert lemmas("verb") == set(load_wordnet().all_lemma_names("v"))


def test_british_and_american_spellings():
    for pair in ["colour color", "theatre theater", "realised realized", "offence offense"]:
        assert all(spellings(word) == set(pair.split()) for word in pair.split())
    assert spellings("four") == {"four"}
