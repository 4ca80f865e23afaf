"""The stored WordNet tables, against facts that can be looked up in WordNet 3.0."""

from collections import Counter

import pytest

from phrasense.attributes.inventory import BUILT_IN, TEN_ATTRIBUTES, read_inventory
from phrasense.run.schemas.attributes import ADJECTIVE_LINKS, ATTRIBUTES, GLOSS_PHRASES
from phrasense.study.attributes.gold.experiments import (
    balanced_split,
    comes_from_glosses,
    wordnet_experiment,
)


@pytest.fixture(scope="module")
def folder(finished_run):
    return finished_run / "results/lexicon"


@pytest.fixture(scope="module")
def attributes(folder):
    return {row["name"]: row for row in ATTRIBUTES.rows(folder / "attributes.parquet")}


@pytest.fixture(scope="module")
def phrases(folder):
    return GLOSS_PHRASES.rows(folder / "gloss_phrases.parquet")


def test_the_built_in_list_is_wordnets(attributes):
    assert attributes.keys() == read_inventory(BUILT_IN).keys()
    assert attributes["TEMPERATURE"]["is_property"]
    assert not attributes["KINDNESS"]["is_property"]
    assert "usefulness" in attributes["UTILITY"]["synonyms"]


def test_definitions_hold_nothing_of_the_examples(attributes):
    assert attributes["SENTIENCE"]["definition"].endswith("consciousness")
    assert not [name for name, row in attributes.items() if '"' in row["definition"]]


def test_heads_and_satellites_are_linked(folder):
    links = ADJECTIVE_LINKS.rows(folder / "adjective_links.parquet")
    pairs = {(link["adjective"], link["attribute"]) for link in links}
    assert {("hot", "TEMPERATURE"), ("hot", "TASTE")} <= pairs
    assert {("red", "COLOR"), ("enormous", "SIZE"), ("scented", "SMELL")} <= pairs


@pytest.mark.parametrize(
    "example",
    ["DEPTH shallow water", "LENGTH short hair", "DURATION short flight", "WEIGHT heavy load"],
)
def test_the_papers_table_7_phrases_are_found(phrases, example):
    name, *words = example.split()
    [phrase] = [row for row in phrases if [row["adjective"], row["noun"]] == words]
    assert name in phrase["attributes"]


@pytest.mark.parametrize("subset", ["all", "property", "ten"])
def test_an_experiments_splits_are_disjoint_and_within_its_attributes(phrases, attributes, subset):
    experiment = wordnet_experiment(subset, phrases, list(attributes.values()), None)
    names = [row["name"] for row in experiment.attributes]
    assert {name for row in experiment.phrases for name in row["attributes"]} == set(names)
    assert len({(r["adjective"], r["noun"]) for r in experiment.phrases}) == len(experiment.phrases)
    assert comes_from_glosses(experiment.phrases, phrases)
    assert (tuple(names) == TEN_ATTRIBUTES) == (subset == "ten")
    assert all(attributes[name]["is_property"] for name in names) or subset != "property"


def test_the_split_is_balanced_and_takes_other_phrases_only_for_want_of_core_ones():
    sizes = {"MANY": (5, 9), "FEW": (1, 9), "ONE": (0, 1)}
    given = [
        {"adjective": name, "noun": str(number), "attributes": [name], "core": number < core}
        for name, (core, total) in sizes.items()
        for number in range(total)
    ]
    split = balanced_split(given)
    assert Counter((row["adjective"], row["split"], row["core"]) for row in split) == {
        ("MANY", "development", True): 2,
        ("MANY", "test", True): 2,
        ("FEW", "development", True): 1,
        ("FEW", "test", False): 1,
        ("ONE", "development", False): 1,
    }
    assert balanced_split(given[::-1]) == split
