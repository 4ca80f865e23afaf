"""What annotation gives: sentences, each with what was found in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from phrasense.files.tables.records import Value

# Above this probability a use counts as literal.
LITERAL = 0.5


class Source(NamedTuple):
    """A document: its id or else FILE:NUMBER, the file that holds it, and its other fields."""

    document: str
    file: str = ""
    columns: Mapping[str, Value] = {}


@dataclass(frozen=True)
class _Found:
    """`start` and `end` count characters of the document as it was given, and `text` lies there."""

    document: str
    start: int
    end: int
    text: str
    sentence: str
    columns: Mapping[str, Value]
    kind: ClassVar[str]

    def as_dict(self) -> dict[str, Value]:
        """The keys of `annotate --json`."""
        fields = {"kind": self.kind, **vars(self)}
        del fields["columns"]
        return fields | {"columns": dict(self.columns)}


@dataclass(frozen=True)
class AttributeFinding(_Found):
    """An adjective, with one noun that it describes. `attribute` is None if none applies."""

    adjective: str
    noun: str | None
    negated: bool
    attribute: str | None
    confidence: float | None
    kind = "attribute"


@dataclass(frozen=True)
class IdiomFinding(_Found):
    """A use of a listed phrase. `literal` is the probability that it is meant literally."""

    phrase: str
    literal: float
    meaning: str | None
    kind = "idiom"

    @property
    def is_idiomatic(self) -> bool:
        return self.literal <= LITERAL


Finding = AttributeFinding | IdiomFinding


class Mark(NamedTuple):
    """A finding, and the characters of its sentence's own text that it covers."""

    start: int
    end: int
    finding: Finding


class Annotated(NamedTuple):
    """A sentence. `marks` run from left to right, an idiom before the adjectives inside it."""

    source: Source
    text: str
    marks: Sequence[Mark]
    words: int
    opens_paragraph: bool = False

    @property
    def findings(self) -> list[Finding]:
        return [mark.finding for mark in self.marks]
