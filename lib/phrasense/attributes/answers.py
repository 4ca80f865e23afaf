"""What a query answers, and the table that answers are written to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from phrasense.files import Value
from phrasense.phrases.pairs import Pair

_COLUMNS = {
    "adjective": str,
    "noun": str,
    "negated": bool,
    "attribute": str,
    "confidence": float,
    "figurative": float,
    "reason": str,
}


@dataclass(frozen=True)
class Evidence:
    """An attribute's share of one word's scores, and how often the corpus joins the two."""

    attribute: str
    share: float
    count: int
    path: str | None
    sentence: str | None


Explanation = dict[str, list[Evidence]]


@dataclass(frozen=True)
class Answer:
    """`selected` is None if the phrase can't be judged, and empty if no attribute is chosen.

    Either way there is a `reason`. The ranking's scores are shares of 1, and `confidence` is the
    chance that its first attribute is right. `figurative` is the chance that the adjective is not
    meant literally. `columns` are the cells of a table's row.
    """

    phrase: str
    selected: list[str] | None = None
    ranking: list[tuple[str, float]] = field(default_factory=list)
    confidence: float | None = None
    adjective: str | None = None
    noun: str | None = None
    reason: str | None = None
    explanation: Explanation | None = None
    negated: bool = False
    columns: dict[str, Value] | None = None
    figurative: float | None = None


# An answer that has only its input so far, and the pair to be judged unless none could be read.
Question = tuple[Answer, Pair | None]


def write_answers(path: Path | str, answers: Iterable[Answer]) -> int:
    """A row for each answer, after its own row's cells or else its phrase. Gives their number."""
    from phrasense.files.tables.writing import write_beside  # Most callers write no table.

    rows = ((each.columns or {"phrase": each.phrase}, _cells(each)) for each in answers)
    return write_beside(path, _COLUMNS, rows)


def _cells(answer: Answer) -> dict[str, Any]:
    cells = {name: getattr(answer, name, None) for name in _COLUMNS}
    return cells | {"attribute": "; ".join(answer.selected or []) or None}
