"""The rows of a small table. The readers of users' files are imported only when one is given."""

import csv
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from phrasense.errors import PhrasenseError, error_at
from phrasense.files import StrPath, Value
from phrasense.files.locations import RESOURCES

# A file's path, an InSheet, or a table of pandas, Arrow or Polars.
Table: TypeAlias = Any


class MissingHeaderError(PhrasenseError):
    """No row of the file names the required columns."""


class InSheet(NamedTuple):
    """A file, and if it is a workbook perhaps the sheet to read."""

    path: StrPath
    sheet: str | None


@dataclass(frozen=True)
class TableRow:
    """`cells` are the wanted ones, as trimmed text. `given` has all, as the user wrote them."""

    path: Path
    line: int
    cells: dict[str, str]
    given: dict[str, Value] = field(default_factory=dict)

    def __getitem__(self, column: str) -> str:
        """The cell, which is empty where an optional column is absent."""
        return self.cells[column]

    def error(self, problem: str) -> PhrasenseError:
        return error_at(self.path, self.line, problem)

    def filled(self, column: str) -> str:
        if not self[column]:
            raise self.error(f"'{column}' is empty. Fill it in or remove the row.")
        return self[column]

    def number(self, column: str) -> float:
        try:
            value = float(self.filled(column))
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise self.error(f"'{column}' is {self[column]!r}. Write a number such as 3.5.")
        return value


def read_text(path: Path) -> str:
    """A small text file, with every kind of line end turned into a line feed."""
    from phrasense.files.tables.whole import text_of

    return text_of(path)


def read_table(
    table: Table,
    required: Sequence[str],
    optional: Sequence[str] = (),
    comments: bool = False,
    one_of: Sequence[str] = (),
) -> list[TableRow]:
    """The rows that aren't empty. Column names match in any letter case and order.

    With `comments`, lines that start with # are passed over. Of `one_of`, one column is enough.
    """
    if isinstance(table, Path) and table.suffix == ".tsv" and table.is_relative_to(RESOURCES):
        return _shipped(table, [*required, *one_of, *optional])
    from phrasense.files.tables.header import Wanted
    from phrasense.files.tables.whole import rows_of

    return rows_of(table, Wanted(required, optional, one_of), comments)


def _shipped(path: Path, names: Sequence[str]) -> list[TableRow]:
    """The package's own tables are plain TSV, with comments."""
    lines = enumerate(path.read_text("utf-8").splitlines(), 1)
    kept = {number: line for number, line in lines if line.strip() and not line.startswith("#")}
    rows = csv.DictReader(kept.values(), delimiter="\t", restval="")
    return [
        TableRow(path, number, {name: row.get(name, "").strip() for name in names}, row)
        for number, row in zip(list(kept)[1:], rows, strict=True)
    ]


def cell_text(value: Value) -> str:
    if isinstance(value, list):
        return "; ".join(map(str, value))
    return "" if value is None else str(value).strip()
