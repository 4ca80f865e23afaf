"""What `opinions` gives: reviews, each with its opinions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from phrasense.annotation.findings import Source
from phrasense.english.morphology import lemma

# Where opinions are counted that have no aspect, or without an inventory no common target.
NO_ASPECT = "(other)"


@dataclass(frozen=True)
class Opinion:
    """`text` has the opinion's own words, which lie from `start` to `end` of the document.

    `confidence` is the model's estimate that both `attribute` and `polarity` are right.
    """

    document: str
    start: int
    end: int
    text: str
    sentence: str
    target: str | None
    attribute: str | None
    polarity: str
    confidence: float
    columns: Mapping[str, Any]

    def as_dict(self) -> dict[str, Any]:
        """The keys of `opinions --json`."""
        return vars(self) | {"columns": dict(self.columns)}


class Review(NamedTuple):
    source: Source
    opinions: list[Opinion]


def plain_target(target: str | None) -> str | None:
    """In lower case and in the singular, so that *Rooms* and *room* count as one."""
    if not target:
        return None
    *modifiers, head = target.lower().split()
    return " ".join([*modifiers, lemma(head, "noun")])
