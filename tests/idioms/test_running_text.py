"""Idioms in parsed text. The sentences are invented and model-labelled."""

import pytest

from phrasense.annotation.annotator import Annotator
from phrasense.idioms.lexicon import shipped_lexicon
from phrasense.idioms.meanings import listed_meanings
from phrasense.phrases.matching import locate
from phrasense.run.schemas.annotations import IdiomFinding

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def annotator():
    return Annotator(phrasal_verbs=True)


def idioms(annotator, text):
    return [found for found in annotator.annotate(text) if isinstance(found, IdiomFinding)]


@pytest.mark.parametrize(
    "text",
    [
        "That company makes good laptops.",
        "We got real butter from the farm.",
        "She lost the ground plan.",
        "The shop gave way too much change.",
        "Please take issue 7 from the shelf.",
        "The town lies at sea level.",
        "I lost the track on the album.",
        "The trade winds blow all year.",
    ],
)
def test_words_that_merely_stand_together_are_not_reported(annotator, text):
    assert idioms(annotator, text) == []


@pytest.mark.parametrize(
    ("text", "words", "is_idiomatic"),
    [
        ("He kicked the bucket at ninety.", "kicked the bucket", True),
        ("The council made good its promise.", "made good", True),
        ("His boss threw him under the bus.", "threw him under the bus", True),
        ("The sailors went on board the ship.", "on board", False),
        ("The supplier let the whole team down.", "let the whole team down", True),
        ("I can't put up with this smell.", "put up with", True),
        ("We ran into trouble with the bank.", "ran into", True),
        ("The dog ran into the garden.", "ran into", False),
    ],
)
def test_an_idiom_or_its_literal_use(annotator, text, words, is_idiomatic):
    assert {each.text: each.is_idiomatic for each in idioms(annotator, text)}[words] == is_idiomatic


def test_phrasal_verbs_are_found_only_on_request():
    assert idioms(Annotator(), "The supplier let us down.") == []


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("The old bridge gave way beneath the lorry.", "collapse"),
        ("Fields slowly gave way to suburbs.", "be replaced"),
        ("The plane took off at noon.", "depart from the ground"),
        ("She took off her coat.", "remove clothes"),
    ],
)
def test_the_meaning_fits_the_sentence(annotator, text, meaning):
    assert [each.meaning for each in idioms(annotator, text)] == [meaning]


def test_each_meaning_has_a_listed_idiom_and_an_example_that_holds_it():
    phrases = {entry.phrase for entry in shipped_lexicon().entries}
    assert set(listed_meanings()) - phrases == set()
    examples = [(phrase, each[1]) for phrase, own in listed_meanings().items() for each in own]
    assert [pair for pair in examples if not locate(*pair)] == []
