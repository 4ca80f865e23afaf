"""Users' gold phrases: a table with a header, or HeiPLAS's `ATTRIBUTE adjective noun` lines."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from phrasense.attributes.inventory import (
    BUILT_IN,
    MAX_ATTRIBUTES,
    canonical_name,
    describe,
    read_inventory,
    split_list,
)
from phrasense.errors import PhrasenseError, error_at
from phrasense.files.tables import MissingHeaderError, read_table, read_text
from phrasense.phrases.typed import UnreadablePhrase, read_pair, read_words
from phrasense.run.config.attributes import AttributeSettings, Gold
from phrasense.run.schemas.attributes import GoldPhrase

MAX_PHRASES = 20_000
_SPACED_HEADER = ["attribute", "adjective", "noun"]
_FORMS = (
    "Use a header with the columns attribute, adjective, noun (or attribute, phrase), "
    "or lines such as 'TEMPERATURE hot summer'."
)


class _Line(NamedTuple):
    """`words` are the adjective and the noun, or the phrase alone, as the table has them."""

    number: int
    words: tuple[str, ...]
    names: set[str]
    sentence: str = ""


def read_gold(gold: Gold) -> list[GoldPhrase]:
    """A row for each distinct phrase and sentence of each split, read as a query would read it."""
    rows = []
    for split, path in _tables(gold).items():
        labels: dict[tuple[str, str, str], set[str]] = defaultdict(set)
        for number, words, names, sentence in _checked_lines(path):
            try:
                pair = read_pair(*words) if len(words) == 1 else read_words(*words)
            except UnreadablePhrase as problem:
                raise error_at(path, number, f"{problem}. {_FORMS}") from None
            labels[pair.adjective, pair.noun or "", sentence] |= names
        rows += [
            GoldPhrase(
                adjective=adjective,
                noun=noun,
                attributes=sorted(names),
                split=split,
                sentence=sentence or None,
            )
            for (adjective, noun, sentence), names in sorted(labels.items())
        ]
    return rows


def attributes_of(gold: Gold) -> set[str]:
    lines = (line for path in _tables(gold).values() for line in _checked_lines(path))
    return {name for line in lines for name in line.names}


def sentences_of(gold: Gold) -> set[str]:
    return {line.sentence for path in _tables(gold).values() for line in _checked_lines(path)} - {
        ""
    }


def _tables(gold: Gold) -> dict[str, Path]:
    paths = {"development": gold.development, "test": gold.test}
    return {split: Path(path) for split, path in paths.items() if path}


def _checked_lines(path: Path) -> list[_Line]:
    if not (lines := list(_labelled_phrases(path))):
        raise PhrasenseError(f"{path} has no phrases. {_FORMS}")
    if len({(line.words, line.sentence) for line in lines}) > MAX_PHRASES:
        raise PhrasenseError(f"{path} has over {MAX_PHRASES:,} phrases. Use a sample of them.")
    if len({name for line in lines for name in line.names}) > MAX_ATTRIBUTES:
        raise PhrasenseError(f"{path} has over {MAX_ATTRIBUTES:,} attributes. {_FORMS}")
    return lines


def read_property_subset(path: str) -> list[str]:
    rows = read_table(path, ["subset", "attribute"])
    names = {row.filled("attribute") for row in rows if row["subset"].lower() == "property"}
    if not names:
        raise PhrasenseError(f"{path} has no row whose subset is PROPERTY.")
    return sorted(map(canonical_name, names))


def attribute_nouns(settings: AttributeSettings) -> list[str]:
    """Every noun that stands for an attribute in this run. It decides what is parsed."""
    names = set(read_inventory(BUILT_IN))
    for gold in settings.gold.values():
        names.update(attributes_of(gold))
        names.update(read_property_subset(gold.subsets) if gold.subsets else ())
    if settings.inventory:
        names.update(read_inventory(settings.inventory))
    return sorted({noun for each in describe(names, settings.inventory) for noun in each.nouns})


def _labelled_phrases(path: Path) -> Iterator[_Line]:
    try:
        rows = read_table(path, ["attribute"], ["adjective", "noun", "phrase", "sentence"])
    except MissingHeaderError:
        yield from _headerless_lines(path)
        return
    for row in rows:
        words = (row["adjective"], row["noun"]) if row["adjective"] else (row["phrase"],)
        if not words[0] or not (names := _names(row["attribute"])):
            raise row.error(f"an adjective and an attribute are needed. {_FORMS}")
        yield _Line(row.line, words, names, row["sentence"])


def _names(cell: str) -> set[str]:
    return set(map(canonical_name, split_list(cell)))


def _headerless_lines(path: Path) -> Iterator[_Line]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        words = line.split()
        if not words or line.startswith("#") or line.lower().split() == _SPACED_HEADER:
            continue
        # Without a header, only its capitals show that the first word is the attribute.
        if len(words) != 3 or not words[0].isupper():
            raise error_at(path, number, f"{line.strip()[:80]!r} is not a gold phrase. {_FORMS}")
        yield _Line(number, tuple(words[1:]), _names(words[0]))
