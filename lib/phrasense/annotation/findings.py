"""What annotation gives: sentences, each with what was found in it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from phrasense.run.schemas.annotations import AttributeFinding, IdiomFinding


class Source(NamedTuple):
    """A document: its id or else FILE:NUMBER, the file that holds it, and its other fields.

    Its `number` in the file tells it from a neighbour with the same id.
    """

    document: str
    file: str = ""
    columns: Mapping[str, Any] = {}
    number: int = 0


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
