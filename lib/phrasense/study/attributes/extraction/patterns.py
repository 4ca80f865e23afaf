"""Surface patterns around an attribute noun, as resources/patterns.tsv writes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np

from phrasense.corpus.trees import Trees
from phrasense.errors import PhrasenseError
from phrasense.files.locations import RESOURCES
from phrasense.files.tables import TableRow, read_table
from phrasense.study.attributes.extraction.anchors import Anchors, Linked

MAX_OPTIONAL = 8
_CLASSES = {"JJ": "ADJ", "NN": "NOUN", "DT": "DET", "RB": "ADV"}
_COUNTED = ("[JJ]", "[NN]")


@dataclass(frozen=True)
class SurfacePattern:
    """The items on each side of the attribute noun, nearest first."""

    name: str
    left: tuple[str, ...]
    right: tuple[str, ...]

    def matches(self, trees: Trees, anchors: Anchors) -> Iterator[Linked]:
        fitting = {item: _fitting(trees, item) for item in (*self.left, *self.right)}
        for left, right in product(_variants(self.left), _variants(self.right)):
            places = [(item, anchors.first, -step) for step, item in enumerate(left, 1)]
            places += [(item, anchors.last, step) for step, item in enumerate(right, 1)]
            mentions = np.arange(len(anchors.token))
            for item, edge, distance in places:
                mentions = mentions[trees.beside(edge[mentions], distance, fitting[item])]
            for item, edge, distance in places:
                if item in _COUNTED:
                    yield Linked(mentions, edge[mentions] + distance)


def _variants(items: tuple[str, ...]) -> list[list[str]]:
    choices = [(item, "") if item.endswith("?") else (item,) for item in items]
    return [list(filter(None, chosen)) for chosen in product(*choices)]


def _fitting(trees: Trees, item: str) -> np.ndarray:
    options = item.strip("[]?").split("|")
    tags = [_CLASSES[option] for option in options if option in _CLASSES]
    return trees.tag.among(*tags) | trees.lower_form.among(*options)


def read_patterns(file: Path | str | None = None) -> list[SurfacePattern]:
    file = file or RESOURCES / "patterns.tsv"
    patterns = [_pattern(row) for row in read_table(file, ["name", "pattern"], comments=True)]
    if not patterns:
        raise PhrasenseError(f"{file} has no patterns. Start from resources/patterns.tsv.")
    return patterns


def _pattern(row: TableRow) -> SurfacePattern:
    items = row.filled("pattern").split()
    if items.count("ATTR") != 1 or not set(items) & set(_COUNTED):
        raise row.error("a pattern needs one ATTR, and a [JJ] or [NN] to count.")
    if sum(item.endswith("?") for item in items) > MAX_OPTIONAL:
        raise row.error(f"a pattern may have at most {MAX_OPTIONAL} optional items.")
    for item in set(items) - {"ATTR", *_COUNTED}:
        for option in item.removesuffix("?").split("|"):
            is_word = re.fullmatch(r"[^\[\]?]+", option) and option == option.lower()
            if not is_word and option not in _CLASSES:
                raise row.error(f"{item!r} is not {', '.join(_CLASSES)} or a word in lower case.")
    place = items.index("ATTR")
    return SurfacePattern(row.filled("name"), tuple(items[:place][::-1]), tuple(items[place + 1 :]))
