"""The compact tables of model-labelled phrases, here and in benchmarks/."""

from pathlib import Path
from typing import NamedTuple

from phrasense.attributes.inventory import InventoryEntry, split_list
from phrasense.attributes.learning import Label
from phrasense.attributes.readings.knowledge import NONE
from phrasense.files.tables import read_table
from phrasense.phrases.pairs import Pair
from phrasense.phrases.typed import read_words

HERE = Path(__file__).parent


class LabelledInventory(NamedTuple):
    entries: list[InventoryEntry]
    labels: list[Label]


class Everyday(NamedTuple):
    pair: Pair
    reading: str
    is_figurative: bool


def everyday_rows(path: Path = HERE / "everyday.tsv") -> list[Everyday]:
    """A row stands for each of its adjectives with each of its nouns and attributes."""
    return [
        Everyday(read_words(adjective, noun), reading, row["use"] == "figurative")
        for row in read_table(path, ["adjectives", "attribute", "nouns"], ["use"], comments=True)
        for adjective in row["adjectives"].split()
        for noun in row["nouns"].split()
        for reading in split_list(row["attribute"])
    ]


def everyday_phrases(path: Path = HERE / "everyday.tsv") -> list[Label]:
    readings: dict[Pair, set[str]] = {}
    for row in everyday_rows(path):
        readings.setdefault(row.pair, set()).add(row.reading)
    return [Label(pair, frozenset(names - {NONE})) for pair, names in readings.items()]


def everyday_sentences() -> list[Label]:
    columns = ["adjective", "attribute", "sentences"]
    return [
        Label(Pair(row["adjective"], sentence=sentence), frozenset([row["attribute"]]))
        for row in read_table(HERE / "sentences.tsv", columns, comments=True)
        for sentence in row["sentences"].split("; ")
    ]


def review_inventories(path: Path) -> dict[str, LabelledInventory]:
    """A row has an attribute and its phrases, each as `ADJECTIVE [NOUN][: SENTENCE]`."""
    found: dict[str, LabelledInventory] = {}
    for row in read_table(path, ["inventory", "attribute", "definition", "phrases"], comments=True):
        entries, labels = found.setdefault(row["inventory"], LabelledInventory([], []))
        names = frozenset([row["attribute"]]) - {NONE}
        entries += [InventoryEntry(name, (), row["definition"]) for name in names]
        for phrase in row["phrases"].split("; "):
            words, _, sentence = phrase.partition(": ")
            adjective, _, noun = words.partition(" ")
            pair = read_words(adjective, noun)._replace(sentence=sentence or None)
            labels.append(Label(pair, names))
    return found
