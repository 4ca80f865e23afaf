"""Users' gold phrases: a table with a header, or HeiPLAS's `ATTRIBUTE adjective noun` lines."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from phrasense.artifacts import Row
from phrasense.attributes.inventory import (
    BUILT_IN,
    MAX_ATTRIBUTES,
    canonical_name,
    describe,
    in_lower_case,
    read_inventory,
    split_list,
)
from phrasense.config.attributes import Attributes, Gold
from phrasense.errors import PhrasenseError, error_at
from phrasense.tables import MissingHeaderError, read_table, read_text

MAX_PHRASES = 20_000
Labelled = tuple[str, str, list[str]]
_SPACED_HEADER = ["attribute", "adjective", "noun"]
_FORMS = (
    "Use a header with the columns attribute, adjective, noun (or attribute, phrase), "
    "or lines such as 'TEMPERATURE hot summer'."
)


def read_gold(gold: Gold) -> list[Row]:
    """A row for each distinct phrase of each split, with all of its attributes."""
    rows = []
    for split, path in (("development", gold.development), ("test", gold.test)):
        if path is None:
            continue
        labels: dict[tuple[str, str], set[str]] = defaultdict(set)
        for adjective, noun, names in _labelled_phrases(Path(path)):
            labels[in_lower_case(adjective), in_lower_case(noun)].update(map(canonical_name, names))
        if not labels:
            raise PhrasenseError(f"{path} has no phrases. {_FORMS}")
        if len(labels) > MAX_PHRASES:
            raise PhrasenseError(f"{path} has over {MAX_PHRASES:,} phrases. Use a sample of them.")
        if len(set().union(*labels.values())) > MAX_ATTRIBUTES:
            raise PhrasenseError(f"{path} has over {MAX_ATTRIBUTES:,} attributes. {_FORMS}")
        rows += [
            {"adjective": adjective, "noun": noun, "attributes": sorted(names), "split": split}
            for (adjective, noun), names in sorted(labels.items())
        ]
    return rows


def attributes_of(gold: Gold) -> set[str]:
    return {name for phrase in read_gold(gold) for name in phrase["attributes"]}


def read_property_subset(path: str) -> list[str]:
    rows = read_table(path, ["subset", "attribute"])
    names = {row.filled("attribute") for row in rows if row["subset"].lower() == "property"}
    if not names:
        raise PhrasenseError(f"{path} has no row whose subset is PROPERTY.")
    return sorted(map(canonical_name, names))


def attribute_nouns(settings: Attributes) -> list[str]:
    """Every noun that stands for an attribute in this run. It decides what is parsed."""
    names = set(read_inventory(BUILT_IN))
    for gold in settings.gold.values():
        names.update(attributes_of(gold))
        names.update(read_property_subset(gold.subsets) if gold.subsets else ())
    if settings.inventory:
        names.update(read_inventory(settings.inventory))
    return sorted({noun for each in describe(names, settings.inventory) for noun in each.nouns})


def _labelled_phrases(path: Path) -> Iterator[Labelled]:
    try:
        rows = read_table(path, ["attribute"], ["adjective", "noun", "phrase"])
    except MissingHeaderError:
        yield from _headerless_lines(path)
        return
    for row in rows:
        names = split_list(row["attribute"])
        words = [row["adjective"], row["noun"]]
        if not any(words):
            words = row["phrase"].split()
        if len(words) != 2 or not all(words) or not names:
            raise row.error(f"one adjective, one noun and an attribute are needed. {_FORMS}")
        yield words[0], words[1], names


def _headerless_lines(path: Path) -> Iterator[Labelled]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        words = line.split()
        if not words or line.startswith("#") or line.lower().split() == _SPACED_HEADER:
            continue
        # Without a header, only its capitals show that the first word is the attribute.
        if len(words) != 3 or not words[0].isupper():
            raise error_at(path, number, f"{line.strip()[:80]!r} is not a gold phrase. {_FORMS}")
        yield words[1], words[2], split_list(words[0])
