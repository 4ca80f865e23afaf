"""An adjective with the noun that it describes."""

from typing import NamedTuple, TypedDict


class Tree(TypedDict):
    """A row of a TREES table, in Universal Dependencies. Heads count from 1, and 0 is the root."""

    form: list[str]
    lemma: list[str]
    tag: list[str]
    head: list[int]
    relation: list[str]


class Pair(NamedTuple):
    """The two words are lemmas in lower case. A lone adjective has no noun."""

    adjective: str
    noun: str | None = None
    negated: bool = False
    sentence: str | None = None

    @property
    def text(self) -> str:
        return f"{self.adjective} {self.noun}" if self.noun else self.adjective
