"""The small tables that users write, read whole, with their mistakes named."""

import math
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from phrasense.errors import PhrasenseError, error_at
from phrasense.files import StrPath, Value
from phrasense.files.streams import blocks, check_encoding, inner_suffix, open_bytes
from phrasense.files.tables.header import Wanted, column_key
from phrasense.files.tables.records import (
    BINARY,
    IN_MEMORY,
    SIGNATURES,
    SUFFIXES,
    read_records,
    records_in_memory,
)

MAX_BYTES = 500_000_000
_SAVE_AS_UTF8 = "Save the file as UTF-8 (in Excel, 'CSV UTF-8'), or as a workbook."
# A file's path, an InSheet, or a table of pandas, Arrow or Polars.
Table: TypeAlias = Any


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
    _check_size(path)
    check_encoding(path, None, _SAVE_AS_UTF8)
    return "".join(block for _, block in blocks(path, None))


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
    wanted = Wanted(required, optional, one_of)
    table, sheet = table if isinstance(table, InSheet) else (table, None)
    if isinstance(table, str | os.PathLike):
        _check_size(path := Path(table).expanduser())
        if (kind := _kind(path)) not in BINARY:
            check_encoding(path, None, _SAVE_AS_UTF8)
        records = read_records(path, kind, wanted, sheet=sheet, comments=comments)
    else:
        path, records = IN_MEMORY, records_in_memory(table, wanted)
    rows, checked = [], set()
    for line, given, problem in records:
        if problem:
            raise error_at(path, line, f"{problem}.")
        if tuple(given) not in checked:  # JSON has no header, so its records may differ.
            checked.add(tuple(given))
            wanted.check(path, line, list(given))
            if not wanted.found_in(given):
                raise error_at(path, line, f"there is no '{wanted}', only {', '.join(given)}.")
        texts = {column_key(name): cell_text(value) for name, value in given.items()}
        cells = {name: texts.get(column_key(name), "").replace("\xa0", " ") for name in wanted.names}
        rows.append(TableRow(path, line, cells, given))
    return rows


def cell_text(value: Value) -> str:
    if isinstance(value, list):
        return "; ".join(map(str, value))
    return "" if value is None else str(value).strip()


def _kind(path: Path) -> str:
    with open_bytes(path) as stream:
        start = stream.read(20_000).decode("latin-1")
    if start.startswith("\xd0\xcf\x11\xe0") or inner_suffix(path) in (".ods", ".numbers"):
        raise PhrasenseError(f"{path} is an XLS, ODS or Numbers file. Save it as XLSX or CSV.")
    found = (name for name, signature in SIGNATURES.items() if re.search(signature, start))
    return next(found, SUFFIXES.get(inner_suffix(path), "csv"))


def _check_size(path: Path) -> None:
    if not path.is_file():
        raise PhrasenseError(f"{path} is not a file. Check the path.")
    with open_bytes(path) as stream:
        # Seeking unpacks a compressed file only as far as the limit.
        stream.seek(MAX_BYTES)
        if stream.read(1):
            raise PhrasenseError(
                f"{path} is over the {MAX_BYTES // 10**6} MB that a table may have."
            )
