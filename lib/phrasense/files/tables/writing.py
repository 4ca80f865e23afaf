"""Write answers as a table for users: CSV, TSV, XLSX, JSON Lines or Parquet, by its suffix."""

import csv
import json
import pickle
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from itertools import islice
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

import pyarrow as pa
import pyarrow.parquet as pq

from phrasense.errors import PhrasenseError
from phrasense.files import StrPath, Value
from phrasense.files.output import output_file
from phrasense.files.tables.rows import cell_text

Cell = str | int | float | bool | date | list[str] | None
Cells = Mapping[str, Cell]
# A number from 0 to 1, which a workbook shows as a percentage.
Share = Annotated[float, "share"]
# Each column's name and type: str, int, float, Share, bool or list (of str). Any cell may be None.
Columns = Mapping[str, Any]

_NOTE = "phrasense_note"
_PARQUET_BATCH = 10_000
_ARROW_TYPES = {str: pa.string(), int: pa.int64(), bool: pa.bool_(), list: pa.list_(pa.string())}
_ARROW_TYPES |= dict.fromkeys([float, Share], pa.float64())
_FORMULA = re.compile(r"\s*[=+\-@]")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")
# With a leading zero, or with more digits than a spreadsheet shows, it is an id.
_QUANTITY = re.compile(r"(?:0|-?[1-9]\d{0,10})|(-?(?:0|[1-9]\d{0,10})\.\d{1,6})", re.ASCII)
_DATE = re.compile(r"(?:19|2\d)\d\d-\d\d-\d\d([ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?")


class Sheet(NamedTuple):
    """A row's missing cells are empty. `choices` gives columns a workbook's drop-down lists."""

    name: str
    columns: Columns
    rows: Iterable[Cells]
    choices: Mapping[str, Sequence[str]] = {}


def columns_of(*records: type) -> dict[str, Any]:
    """The fields of dataclasses, named tuples or typed dicts that fit in a cell."""
    columns = {}
    for record in records:
        for name, hint in get_type_hints(
            record, localns={"Value": Value}, include_extras=True
        ).items():
            kind = get_args(hint)[0] if get_origin(hint) in (Union, UnionType) else hint
            if kind in _ARROW_TYPES:
                columns[name] = kind
    return columns


def check_suffix(path: StrPath, *other_suffixes: str) -> None:
    suffixes = [".xlsx", *_WRITERS, *other_suffixes]
    if Path(path).suffix.lower() not in suffixes:
        raise PhrasenseError(f"{path} names no kind of output. End it in {', '.join(suffixes)}.")


def write_sheets(path: StrPath, sheets: Iterable[Sheet], note: str | None = None) -> int:
    """Write a workbook, or in another format the first sheet. Gives the first's number of rows.

    The path is checked before a sheet is asked for, and the file appears only once it is whole.
    A `note` stands in a last column of every row.
    """
    check_suffix(path)
    sheets = (_with_note(sheet, note) for sheet in sheets) if note else sheets
    with output_file(path) as unfinished:
        if _is_workbook(path):
            from phrasense.files.tables.workbook_writing import write_workbook

            return write_workbook(unfinished, sheets)
        sheet, count = next(iter(sheets)), 0

        def in_order() -> Iterator[list[Cell]]:
            nonlocal count
            for row in sheet.rows:
                count += 1
                yield [row.get(name) for name in sheet.columns]

        _WRITERS[Path(path).suffix.lower()](unfinished, sheet.columns, in_order())
        return count


def write_table(
    path: StrPath, columns: Columns, rows: Iterable[Cells], note: str | None = None
) -> int:
    return write_sheets(path, [Sheet("phrasense", columns, rows)], note)


def write_beside(
    path: StrPath,
    results: Columns,
    rows: Iterable[tuple[Mapping[str, Value], Cells]],
    note: str | None = None,
) -> int:
    """Write each row's own cells, as a user's table had them, and then its results."""

    def sheets() -> Iterator[Sheet]:
        yield sheet_beside("phrasense", results, rows, _is_workbook(path))

    return write_sheets(path, sheets(), note)


def sheet_beside(
    name: str,
    results: Columns,
    rows: Iterable[tuple[Mapping[str, Value], Cells]],
    for_workbook: bool = True,
) -> Sheet:
    """Records may differ in their columns, so the rows wait on disk until all are known.

    For a workbook, a column of the user's that has only numbers, or only dates, gets that type.
    """
    seen: dict[str, set[type]] = defaultdict(set)
    waiting, count = tempfile.TemporaryFile(), 0  # noqa: SIM115 (joined() closes it)
    for own, cells in rows:
        for key, value in own.items():
            seen[key].update([] if value in (None, "") else [_type_of(value, for_workbook)])
        pickle.dump((dict(own), dict(cells)), waiting)
        count += 1
    names = carried_names(seen, results)
    types = {key: _common_type(seen[key]) for key in seen}

    def joined() -> Iterator[Cells]:
        with waiting:
            waiting.seek(0)
            for own, cells in (pickle.load(waiting) for _ in range(count)):
                yield cells | {names[key]: _as(types[key], value) for key, value in own.items()}

    return Sheet(name, {names[key]: types[key] for key in seen} | dict(results), joined())


def _with_note(sheet: Sheet, note: str) -> Sheet:
    rows = ({**row, _NOTE: note} for row in sheet.rows)
    return sheet._replace(columns={**sheet.columns, _NOTE: str}, rows=rows)


def _is_workbook(path: StrPath) -> bool:
    return Path(path).suffix.lower() == ".xlsx"


def _type_of(value: Value, for_workbook: bool) -> type:
    """Lists, objects and whole numbers that would be rounded become text."""
    if for_workbook and isinstance(value, str):
        if quantity := _QUANTITY.fullmatch(value):
            return float if quantity[1] else int
        with suppress(ValueError):
            if (day := _DATE.fullmatch(value)) and datetime.fromisoformat(value):
                return datetime if day[1] else date
    is_long = isinstance(value, int) and abs(value) >= (10**11 if for_workbook else 2**53)
    return str if is_long or isinstance(value, list | dict) else type(value)


def _common_type(seen: set[type]) -> type:
    if len(seen) == 1:
        return next(iter(seen))
    return float if seen == {int, float} else datetime if seen == {date, datetime} else str


def _as(kind: Any, value: Value) -> Cell:
    if value is None or (value == "" and kind is not str):
        return None
    if issubclass(kind, date):
        return kind.fromisoformat(str(value))
    if isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    return cell_text(value) if isinstance(value, list) else kind(value)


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
    cell = cell_text([*cell]) if isinstance(cell, list) else cell
    if isinstance(cell, str) and _FORMULA.match(cell) and not _NUMBER.fullmatch(cell):
        return f"'{cell}"
    return cell


_Rows = Iterator[list[Cell]]


def _write_delimited(
    separator: str, encoding: str, path: Path, columns: Columns, rows: _Rows
) -> None:
    with path.open("w", encoding=encoding, newline="") as file:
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


_WRITERS: dict[str, Callable[[Path, Columns, _Rows], None]] = {
    # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    ".csv": partial(_write_delimited, ",", "utf-8-sig"),
    ".tsv": partial(_write_delimited, "\t", "utf-8"),
    ".jsonl": _write_json_lines,
    ".parquet": _write_parquet,
}
