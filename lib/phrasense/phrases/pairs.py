"""An adjective with the noun that it describes."""

from typing import NamedTuple


class Pair(NamedTuple):
    """The two words are lemmas in lower case. A lone adjective has no noun."""

    adjective: str
    noun: str | None = None
    negated: bool = False
    sentence: str | None = None

    @property
    def text(self) -> str:
        return f"{self.adjective} {self.noun}" if self.noun else self.adjective
