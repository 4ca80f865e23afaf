"""Findings and counts as tables, with the user's own columns carried over."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import get_type_hints

from phrasense.annotation.counts import Count, Tally
from phrasense.annotation.findings import Finding
from phrasense.files.tables.writing import Cells, Columns, carried_names, write_beside

FINDING_COLUMNS: Columns = {
    **{"document": str, "start": int, "end": int, "text": str, "kind": str},
    **{"adjective": str, "noun": str, "negated": bool, "attribute": str, "confidence": float},
    **{"phrase": str, "literal": float, "meaning": str, "sentence": str},
}


def write_findings(path: Path | str, findings: Iterable[Finding]) -> int:
    """A row for each finding, after its record's own columns. Gives their number."""
    rows = (
        (found.columns, {name: getattr(found, name, None) for name in FINDING_COLUMNS})
        for found in findings
    )
    return write_beside(path, FINDING_COLUMNS, rows)


def count_table(tally: Tally) -> tuple[Columns, Iterator[Cells]]:
    """The first column is named after the one that was counted by."""
    types = get_type_hints(Count)
    del types["value"]
    (first,) = carried_names([str(tally.column)], types).values()
    columns = {first: str} | types
    return columns, (dict(zip(columns, count, strict=True)) for count in tally.counts())
