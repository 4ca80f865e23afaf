"""Write answers as a table for users: CSV, TSV, XLSX, JSON Lines or Parquet, by its suffix."""

import csv
import json
import pickle
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from phrasense.errors import PhrasenseError
from phrasense.files.replacing import replacing
from phrasense.files.tables.records import Value
from phrasense.files.tables.rows import cell_text

Cell = str | int | float | bool | None
Cells = Mapping[str, Cell]
# Each column's name and type: str, int, float or bool. Any cell may be None.
Columns = Mapping[str, type]

MAX_SHEET_ROWS = 1_048_576
MAX_SHEET_CELL_CHARACTERS = 32_767
_PARQUET_BATCH = 10_000
_LARGEST_EXACT = 2**53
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
    check_output(path)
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
    """Write each row's own cells, as a user's table had them, and then its results.

    Records may differ in their columns, so the rows wait on disk until all are known.
    """
    check_output(path)
    seen: dict[str, set[type]] = defaultdict(set)
    count = 0
    with tempfile.TemporaryFile() as waiting:
        for own, cells in rows:
            for name, value in own.items():
                seen[name].update([] if value is None else [_type_of(value)])
            pickle.dump((dict(own), dict(cells)), waiting)
            count += 1
        waiting.seek(0)
        names = carried_names(seen, results)
        types = {name: _common_type(seen[name]) for name in seen}

        def joined(own: Mapping[str, Value], cells: Cells) -> Cells:
            return {**cells, **{names[key]: _as(types[key], value) for key, value in own.items()}}

        columns = {names[name]: types[name] for name in seen} | dict(results)
        return write_table(path, columns, (joined(*pickle.load(waiting)) for _ in range(count)))


def _type_of(value: Value) -> type:
    """Lists, objects and numbers that a spreadsheet would round become text."""
    is_long = isinstance(value, int) and abs(value) > _LARGEST_EXACT
    return str if is_long or isinstance(value, list | dict) else type(value)


def _common_type(seen: set[type]) -> type:
    return next(iter(seen)) if len(seen) == 1 else float if seen == {int, float} else str


def _as(kind: type, value: Value) -> Cell:
    if isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    return cell_text(value) if isinstance(value, list) else None if value is None else kind(value)


def check_output(path: Path | str, *other_suffixes: str) -> None:
    path, suffixes = Path(path).expanduser(), [*_WRITERS, *other_suffixes]
    if path.suffix.lower() not in suffixes:
        raise PhrasenseError(f"{path} names no kind of output. End it in {', '.join(suffixes)}.")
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
