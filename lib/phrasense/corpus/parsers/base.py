"""What a parser offers."""

from collections.abc import Sequence
from typing import Protocol, TypedDict


class Annotation(TypedDict):
    lemma: list[str]
    tag: list[str]
    head: list[int]
    relation: list[str]


class ParserBackend(Protocol):
    scheme: str
    version: str

    def parse(self, sentences: Sequence[list[str]]) -> list[Annotation]: ...
