"""The attributes that a run knows, and the nouns that stand for them in a corpus."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from phrasense.english.tokens import in_lower_case
from phrasense.errors import PhrasenseError
from phrasense.files.locations import RESOURCES
from phrasense.files.tables import read_table

BUILT_IN = RESOURCES / "attributes.tsv"
MAX_ATTRIBUTES = 5_000
TEN_ATTRIBUTES = (
    "COLOR",
    "DIRECTION",
    "DURATION",
    "SHAPE",
    "SIZE",
    "SMELL",
    "SPEED",
    "TASTE",
    "TEMPERATURE",
    "WEIGHT",
)


@dataclass(frozen=True)
class InventoryEntry:
    name: str
    nouns: tuple[str, ...]
    definition: str = ""
    adjectives: tuple[str, ...] = ()


def split_list(cell: str) -> list[str]:
    return [item.strip() for item in re.split("[;,|]", cell) if item.strip()]


def _in_capitals(name: str) -> str:
    return "_".join(in_lower_case(name).upper().split())


def _as_noun(name: str) -> str:
    return " ".join(in_lower_case(name).replace("_", " ").split())


@cache
def _aliases() -> dict[str, str]:
    rows = read_table(BUILT_IN, ["attribute", "aliases"])
    return {alias: row["attribute"] for row in rows for alias in split_list(row["aliases"])}


def canonical_name(name: str) -> str:
    """The name in capitals, and COLOR for an alias such as COLOUR."""
    return _aliases().get(_in_capitals(name), _in_capitals(name))


def read_inventory(path: Path | str) -> dict[str, InventoryEntry]:
    """The attributes of a table, under their names as written. `nouns` is empty if not given."""
    attributes: dict[str, InventoryEntry] = {}
    for row in read_table(path, ["attribute"], ["nouns", "definition", "adjectives"]):
        name = _in_capitals(row.filled("attribute"))
        if not any(map(str.isalnum, name)):
            raise row.error(f"{name} is no name for an attribute. Give it one, or delete the row.")
        nouns = tuple(map(_as_noun, split_list(row["nouns"])))
        seeds = tuple(map(_as_noun, split_list(row["adjectives"])))
        attribute = InventoryEntry(name, nouns, row["definition"], seeds)
        if attributes.setdefault(name, attribute) != attribute:
            raise row.error(f"{name} is listed twice, in different ways. Keep one row.")
    if not 2 <= len(attributes) <= MAX_ATTRIBUTES:
        raise PhrasenseError(
            f"{path} lists {len(attributes):,} attributes. It needs 2 to {MAX_ATTRIBUTES:,}."
        )
    return attributes


def describe(names: Iterable[str], own_inventory: str | None = None) -> list[InventoryEntry]:
    """The named attributes in order. Nouns are the user's, or the built-in ones, or the name."""
    built_in = read_inventory(BUILT_IN)
    own = read_inventory(own_inventory) if own_inventory else {}
    described = []
    for name in sorted(set(names)):
        given = own.get(name, InventoryEntry(name, ()))
        known = built_in.get(canonical_name(name), InventoryEntry(name, (_as_noun(name),)))
        described.append(
            InventoryEntry(name, given.nouns or known.nouns, given.definition, given.adjectives)
        )
    return described
