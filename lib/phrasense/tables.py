"""The tables that users write: CSV, TSV, JSON Lines and Parquet."""

import csv
import io
import json
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from phrasense.errors import PhrasenseError, error_at

MAX_BYTES = 500_000_000
MAX_ROWS_ABOVE_HEADER = 100
SEPARATORS = "\t,;|"

Records = Iterator[tuple[int, dict[str, Any]]]


@dataclass(frozen=True)
class TableRow:
    """The wanted cells of one row as trimmed text, and where the row is."""

    path: Path
    line: int
    cells: dict[str, str]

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


class MissingHeaderError(PhrasenseError):
    """No row of the file names the required columns."""


def read_text(path: Path) -> str:
    """A small UTF-8 file, with every kind of line end turned into a line feed."""
    _check_size(path)
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise error_at(path, line, "this is not UTF-8 text. Save the file as UTF-8.") from error


def read_table(
    path: Path | str, required: Sequence[str], optional: Sequence[str] = (), comments: bool = False
) -> list[TableRow]:
    """The rows that aren't empty. Column names match in any letter case and order.

    With `comments`, lines that start with # are passed over.
    """
    path = Path(path)
    if path.suffix.lower() == ".parquet":
        records = _parquet_records(path)
    elif path.suffix.lower() in (".jsonl", ".ndjson", ".json"):
        records = _json_records(path)
    else:
        text = read_text(path)
        text = re.sub(r"(?m)^#.*", "", text) if comments else text
        records = _delimited_records(path, text, required, optional)
    rows = []
    for line, record in records:
        cells = {_column_key(name): _cell_text(value) for name, value in record.items()}
        if not any(cells.values()):
            continue
        for column in required:
            if _column_key(column) not in cells:
                raise error_at(path, line, f"there is no '{column}', only {', '.join(record)}.")
        wanted = {name: cells.get(_column_key(name), "") for name in (*required, *optional)}
        rows.append(TableRow(path, line, wanted))
    return rows


def _check_size(path: Path) -> None:
    if not path.is_file():
        raise PhrasenseError(f"{path} is not a file. Check the path.")
    if path.stat().st_size > MAX_BYTES:
        raise PhrasenseError(f"{path} is over the {MAX_BYTES // 10**6} MB that a table may have.")


def _column_key(name: str) -> str:
    return "_".join(name.lower().replace("-", " ").split())


def _cell_text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(str, value))
    return "" if value is None else str(value).strip()


def _parquet_records(path: Path) -> Records:
    _check_size(path)
    try:
        yield from enumerate(pq.ParquetFile(path).read().to_pylist(), 1)
    except (OSError, pa.ArrowInvalid) as error:
        raise PhrasenseError(f"{path} is not a whole Parquet file: {error}") from error


def json_object(text: str) -> dict[str, Any] | None:
    """The object on a line of JSON Lines, or None if the line holds anything else."""
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None


def _json_records(path: Path) -> Records:
    for line, text in enumerate(read_text(path).split("\n"), 1):
        if text.strip():
            record = json_object(text)
            if record is None:
                raise error_at(path, line, "this is not a JSON object. Write one object a line.")
            yield line, record


def _find_header(path: Path, text: str, required: Sequence[str]) -> tuple[int, str]:
    """How many lines lie above the header, and its separator."""
    for above, line in enumerate(islice(io.StringIO(text), MAX_ROWS_ABOVE_HEADER)):
        # The commonest separator first, so that a header with one required column is split too.
        separator = max(SEPARATORS, key=line.count)
        names = {_column_key(name.strip().strip('"')) for name in line.split(separator)}
        if names >= set(map(_column_key, required)):
            return above, separator
    raise MissingHeaderError(
        f"{path}: no header row names the columns {', '.join(required)}. "
        "Add one, separated by tabs, commas or semicolons."
    )


def _delimited_records(
    path: Path, text: str, required: Sequence[str], optional: Sequence[str]
) -> Records:
    above, separator = _find_header(path, text, required)
    lines = islice(io.StringIO(text), above, None)
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    line = above + 1
    try:
        header = [_column_key(name) for name in next(reader)]
        for column in (*required, *optional):
            if header.count(_column_key(column)) > 1:
                raise error_at(path, line, f"two columns are called '{column}'. Rename one.")
        line = above + reader.line_num + 1
        for cells in reader:
            if any(cell.strip() for cell in cells[len(header) :]):
                raise error_at(
                    path,
                    line,
                    f"{len(cells)} cells under {len(header)} columns. "
                    f"Put a cell that holds {separator!r} in double quotes.",
                )
            # Tables that were joined end to end repeat their header.
            if [_column_key(cell) for cell in cells] != header:
                yield line, dict(zip(header, cells + [""] * len(header), strict=False))
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise error_at(
            path, line, f"{error}. Put the cell in double quotes, and double those inside it."
        ) from error
