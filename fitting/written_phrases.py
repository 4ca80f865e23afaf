"""The compact tables of model-labelled phrases, in resources/readings/ and benchmarks/."""

from pathlib import Path
from typing import NamedTuple

from phrasense.attributes.inventory import InventoryEntry, split_list
from phrasense.attributes.learning import Label
from phrasense.attributes.readings.knowledge import NONE
from phrasense.files.tables import read_table
from phrasense.phrases.typed import read_words


class LabelledInventory(NamedTuple):
    entries: list[InventoryEntry]
    labels: list[Label]


def everyday_phrases(path: Path) -> list[Label]:
    """A row stands for each of its adjectives with each of its nouns."""
    return [
        Label(read_words(adjective, noun), frozenset(split_list(row["attribute"])) - {NONE})
        for row in read_table(path, ["adjectives", "attribute", "nouns"], comments=True)
        for adjective in row["adjectives"].split()
        for noun in row["nouns"].split()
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
