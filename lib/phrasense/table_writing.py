"""Write answers as a table for users: CSV, TSV, XLSX, JSON Lines or Parquet, by its suffix."""

import csv
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from phrasense.artifacts import replacing
from phrasense.errors import PhrasenseError
from phrasense.tables.records import Value

Cell = str | int | float | bool | None
Cells = Mapping[str, Cell]
# Each column's name and type: str, int, float or bool. Any cell may be None.
Columns = Mapping[str, type]

MAX_SHEET_ROWS = 1_048_576
MAX_SHEET_CELL_CHARACTERS = 32_767
_PARQUET_BATCH = 10_000
_ARROW_TYPES = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_()}
_FORMULA = re.compile(r"\s*[=+\-@]")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

_Rows = Iterator[list[Cell]]


def write_table(path: Path | str, columns: Columns, rows: Iterable[Cells]) -> int:
    """Write the rows as they come, and count them. The file appears only once it is whole.

    The path is checked before the first row is asked for. A row's missing cells are empty.
    """
    path = Path(path).expanduser()
    _check_path(path)
    count = 0

    def in_order() -> _Rows:
        nonlocal count
        for row in rows:
            count += 1
            yield [row.get(name) for name in columns]

    with replacing(path) as unfinished:
        _WRITERS[path.suffix.lower()](unfinished, columns, in_order())
    return count


def write_beside(
    path: Path | str, results: Columns, rows: Iterable[tuple[Mapping[str, Value], Cells]]
) -> int:
    """Write each row's own cells, as a user's table had them, and then its results."""
    _check_path(Path(path).expanduser())
    rows = list(rows)
    kinds: dict[str, set[type]] = defaultdict(set)
    for own, _ in rows:
        for name, value in own.items():
            kinds[name] |= set() if value is None else {type(value)}
    names = carried_names(kinds, results)
    types = {name: _common_type(kinds[name]) for name in kinds}

    def carried(own: Mapping[str, Value]) -> Cells:
        filled = {name: value for name, value in own.items() if value is not None}
        return {names[name]: types[name](value) for name, value in filled.items()}

    columns = {names[name]: types[name] for name in kinds} | dict(results)
    return write_table(path, columns, ({**carried(own), **cells} for own, cells in rows))


def _common_type(kinds: set[type]) -> type:
    if kinds == {int, float}:
        return float
    return next(iter(kinds)) if len(kinds) == 1 and kinds <= _ARROW_TYPES.keys() else str


def _check_path(path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise PhrasenseError(f"{path} names no kind of table. End it in {', '.join(_WRITERS)}.")
    if path.is_dir():
        raise PhrasenseError(f"{path} is a folder. Name a file.")


def carried_names(own: Iterable[str], results: Iterable[str]) -> dict[str, str]:
    """What a user's own columns are called beside the results: `input_NAME` if NAME is taken."""
    own, reserved = list(own), {name.lower() for name in results}
    taken = reserved | {name.lower() for name in own}
    names = {}
    for name in own:
        renamed = name
        while renamed.lower() in (reserved if renamed == name else taken):
            renamed = f"input_{renamed}"
        taken.add(renamed.lower())
        names[name] = renamed
    return names


def as_inert_text(cell: Cell) -> Cell:
    """A cell of a CSV file, with an apostrophe first if a spreadsheet would run it as a formula."""
    if isinstance(cell, str) and _FORMULA.match(cell) and not _NUMBER.fullmatch(cell):
        return f"'{cell}"
    return cell


def _write_delimited(separator: str, path: Path, columns: Columns, rows: _Rows) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(map(as_inert_text, columns))
        writer.writerows(map(as_inert_text, row) for row in rows)


def _write_json_lines(path: Path, columns: Columns, rows: _Rows) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(dict(zip(columns, row, strict=True))) + "\n" for row in rows)


def _write_parquet(path: Path, columns: Columns, rows: _Rows) -> None:
    schema = pa.schema({name: _ARROW_TYPES[kind] for name, kind in columns.items()})
    with pq.ParquetWriter(path, schema) as writer:
        while batch := list(islice(rows, _PARQUET_BATCH)):
            writer.write_table(pa.table(list(zip(*batch, strict=True)), schema=schema))


def _write_sheet(path: Path, columns: Columns, rows: _Rows) -> None:
    # Slow to import, and most queries write no spreadsheet.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("phrasense")
    sheet.freeze_panes = "A2"

    def typed(value: Cell) -> object:
        if not isinstance(value, str):
            return value
        if len(value) > MAX_SHEET_CELL_CHARACTERS:
            raise PhrasenseError(
                f"A spreadsheet's cell holds {MAX_SHEET_CELL_CHARACTERS:,} characters, and the "
                f"text that begins {value[:40]!r} has more. Write a .csv file instead."
            )
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub(" ", value))
        # Left to itself, openpyxl stores text that begins with = as a formula.
        cell.data_type = "s"
        return cell

    try:
        sheet.append([typed(name) for name in columns])
        for number, row in enumerate(rows, 2):
            if number > MAX_SHEET_ROWS:
                raise PhrasenseError(
                    f"A spreadsheet holds {MAX_SHEET_ROWS:,} rows, and there are more. "
                    "Write a .csv or .parquet file instead."
                )
            sheet.append([typed(value) for value in row])
    finally:
        # Saving is also what closes and removes openpyxl's own temporary file.
        book.save(path)


_WRITERS: dict[str, Callable[[Path, Columns, _Rows], None]] = {
    ".csv": partial(_write_delimited, ","),
    ".tsv": partial(_write_delimited, "\t"),
    ".xlsx": _write_sheet,
    ".jsonl": _write_json_lines,
    ".parquet": _write_parquet,
}
