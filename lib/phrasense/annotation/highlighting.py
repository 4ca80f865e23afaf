"""A sentence in pieces, for the views that highlight what was found."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from phrasense.annotation.findings import Annotated, AttributeFinding, Finding, IdiomFinding


class Piece(NamedTuple):
    """Text, and the findings with an attribute of the adjective that it is, if it is one."""

    text: str
    adjectives: list[AttributeFinding]


def pieces(sentence: Annotated) -> Iterator[tuple[IdiomFinding | None, list[Piece]]]:
    """The whole text, in runs that lie inside one idiom or outside all."""
    marks = [mark for mark in sentence.marks if is_shown(mark.finding)]
    cuts = sorted({0, len(sentence.text), *(cut for mark in marks for cut in mark[:2])})
    cut_up = []
    for start, end in pairwise(cuts):
        over = [mark.finding for mark in marks if mark.start <= start < mark.end]
        idiom = next((found for found in over if isinstance(found, IdiomFinding)), None)
        adjectives = [found for found in over if isinstance(found, AttributeFinding)]
        cut_up.append((idiom, Piece(sentence.text[start:end], adjectives)))
    for idiom, run in groupby(cut_up, key=lambda each: each[0]):
        yield idiom, [piece for _, piece in run]


def is_shown(found: Finding) -> bool:
    return isinstance(found, IdiomFinding) or found.attribute is not None


def explained(found: Finding) -> str:
    """A finding in a few words."""
    if isinstance(found, AttributeFinding):
        pair = " ".join(filter(None, ["not" * found.negated, found.adjective, found.noun]))
        return f"{pair}: {found.attribute} ({found.confidence:.2f})"
    if not found.is_idiomatic:
        return f"{found.phrase}: meant literally ({found.literal:.2f})"
    meaning = f', "{found.meaning}"' if found.meaning else ""
    return f"{found.phrase}: idiom ({1 - found.literal:.2f}){meaning}"
