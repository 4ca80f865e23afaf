"""Findings and counts as tables, with the user's own columns carried over."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from phrasense.annotation.counts import Count, Tally
from phrasense.annotation.findings import Finding
from phrasense.files import StrPath
from phrasense.files.tables.writing import Cells, Columns, carried_names, columns_of, write_beside
from phrasense.run.folder import Run
from phrasense.run.schemas.annotations import FINDING_COLUMNS


def encoder_note(directory: StrPath | None) -> str | None:
    """A page or a table is passed on, and its reader has not seen the config."""
    is_off = Run(Path(directory or ".").expanduser()).choices.encoder_is_off
    return "Made without the encoder (encoder.model: none), so less accurate." if is_off else None


def write_findings(path: StrPath, findings: Iterable[Finding], note: str | None = None) -> int:
    """A row for each finding, after its record's own columns. Gives their number."""
    rows = (
        (found.columns, {name: getattr(found, name, None) for name in FINDING_COLUMNS})
        for found in findings
    )
    return write_beside(path, FINDING_COLUMNS, rows, note)


def count_table(tally: Tally) -> tuple[Columns, Iterator[Cells]]:
    """The first columns are named after those that were counted by."""
    figures = columns_of(Count)
    columns = dict.fromkeys(carried_names(tally.groups.by, figures).values(), str) | figures
    rows: Iterator[tuple] = (count.values + count[1:] for count in tally.counts())
    return columns, (dict(zip(columns, row, strict=True)) for row in rows)
