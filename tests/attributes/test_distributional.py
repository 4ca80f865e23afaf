"""Each kind of evidence is planted for one word, which has no other."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from phrasense.phrases.pairs import Pair
from phrasense.run.schemas.attributes import PSEUDO_DOCUMENTS
from phrasense.run.schemas.words import DIMENSIONS, WORD_SPACE
from phrasense.study.attributes.evidence.profiles import profiles
from phrasense.study.attributes.models import lexicon
from phrasense.study.attributes.models.baselines import commonest_label, spelling
from phrasense.study.attributes.models.distributional import (
    SETTINGS,
    Distributional,
)

ATTRIBUTES = [
    {"name": "ACCURACY", "nouns": ["accuracy"], "synonyms": []},
    {"name": "DURATION", "nouns": ["duration"], "synonyms": ["brevity"]},
    {"name": "LENGTH", "nouns": ["length"], "synonyms": []},
]
NAMES = [attribute["name"] for attribute in ATTRIBUTES]
EXPERIMENT = SimpleNamespace(attributes=ATTRIBUTES, names=NAMES)
ALIKE = [
    "length lanky",
    "brevity fleeting",
    "flight voyage",
    "accurate",
    "sloppy",
    "terse",
    "brief",
]
JOINED = {"sloppy": "accurate", "terse": "brief"}
ON_PATHS = {
    ("adjective", "brief"): [0, 20, 0],
    ("adjective", "high"): [40, 0, 0],
    ("adjective", "short"): [0, 20, 20],
    ("adjective", "tall"): [0, 0, 20],
    ("noun", "flight"): [0, 20, 0],
    ("noun", "hair"): [0, 0, 20],
}


def model(with_spelling=True, attributes=ATTRIBUTES):
    axis_of = {word: axis for axis, group in enumerate(ALIKE) for word in group.split()}
    space = WORD_SPACE.table(
        {
            "word": word,
            "vector": np.eye(DIMENSIONS, dtype=np.int8)[axis].tobytes(),
            "joined": [list(axis_of).index(JOINED[word])] if word in JOINED else [],
            "joined_weights": [1] if word in JOINED else [],
        }
        for word, axis in axis_of.items()
    )
    counts = PSEUDO_DOCUMENTS.table(
        {"kind": "path", "attribute_noun": name.lower(), "role": role, "word": word, "count": count}
        for (role, word), row in ON_PATHS.items()
        for name, count in zip(NAMES, row, strict=True)
        if count
    )
    settings = SETTINGS if with_spelling else replace(SETTINGS, spelt_like={}, cue_likeness=None)
    table = profiles(space, attributes, counts, settings.cues, settings.cue_likeness)
    return Distributional(settings, space, table, attributes)


def best(scorer, phrase):
    [scores] = scorer([Pair(*phrase.split())]).phrase
    return NAMES[scores.argmax()] if np.ptp(scores) > 1e-3 else None


@pytest.mark.parametrize("with_spelling", [True, False])
@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        pytest.param("tall thing", "LENGTH", id="on a path"),
        pytest.param("lanky thing", "LENGTH", id="like the name"),
        pytest.param("very-lanky thing", "LENGTH", id="a part is like the name"),
        pytest.param("fleeting thing", "DURATION", id="like a synonym"),
        pytest.param("terse thing", "DURATION", id="coordinated with a word on a path"),
        pytest.param("short hair", "LENGTH", id="the noun is on a path"),
        pytest.param("short voyage", "DURATION", id="the noun is like one on a path"),
        pytest.param("tall", "LENGTH", id="no noun"),
        pytest.param("blorpy hair", None, id="unknown adjective"),
    ],
)
def test_corpus_evidence(phrase, expected, with_spelling):
    assert best(model(with_spelling), phrase) == expected


@pytest.mark.parametrize("adjective", ["accurate", "inaccurate", "high-accuracy", "sloppy"])
def test_spelling_counts_only_where_it_is_asked_for(adjective):
    assert best(model(), f"{adjective} thing") == "ACCURACY"
    assert best(model(with_spelling=False), f"{adjective} thing") is None


def test_paths_count_even_if_only_one_of_the_attributes_is_in_the_corpus():
    absent = {"name": "MOOD", "nouns": ["mood"], "synonyms": []}
    [[length, mood]] = model(attributes=[ATTRIBUTES[2], absent])([Pair("tall", "thing")]).phrase
    assert length > mood


def test_the_spelling_baseline_answers_only_if_something_is_spelt_alike():
    answers = [
        best(spelling(None, EXPERIMENT, []), f"{word} thing") for word in ("lengthy", "short")
    ]
    assert answers == ["LENGTH", None]


def test_the_lexicon_lets_the_noun_choose_among_wordnets_attributes():
    pairs = [("short", "DURATION"), ("short", "LENGTH"), ("lanky", "DURATION"), ("red", "COLOR")]
    links = [{"adjective": word, "attribute": name, "sense_count": 0} for word, name in pairs]
    scorer = lexicon.lexicon(lexicon.Settings(), links, model(), NAMES)
    phrases = ["short hair", "short flight", "lanky hair", "tall hair", "red hair"]
    assert [best(scorer, each) for each in phrases] == ["LENGTH", *["DURATION"] * 2, None, None]


def test_the_commonest_label_is_the_adjectives_own_or_else_that_of_all():
    pairs = [("short", "LENGTH")] * 2 + [("short", "DURATION")] + [("brief", "DURATION")] * 3
    training = [{"adjective": word, "noun": "thing", "attributes": [name]} for word, name in pairs]
    scorer = commonest_label(None, EXPERIMENT, training)
    assert [best(scorer, f"{word} thing") for word in ("short", "new")] == ["LENGTH", "DURATION"]
