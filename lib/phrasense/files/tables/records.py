"""Stream the records of a CSV, TSV, XLSX, JSON, JSON Lines or Parquet file."""

import io
import json
import logging
import math
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

import pyarrow as pa
import pyarrow.parquet as pq

from phrasense.errors import PhrasenseError, error_at
from phrasense.files import streams
from phrasense.files.tables.delimited import delimited_rows, split_header
from phrasense.files.tables.header import (
    MAX_ROWS_ABOVE_HEADER,
    MissingHeaderError,
    Wanted,
    column_key,
)

logger = logging.getLogger(__name__)
MAX_WORKBOOK_BYTES = 2_000_000_000
Value: TypeAlias = "str | int | float | bool | None | list[Value] | dict[str, Value]"
# Matched against a file's first bytes as Latin-1.
START = r"\A(?:\xef\xbb\xbf)?\s*"
SIGNATURES = {
    "parquet": r"\APAR1",
    "xlsx": r"\APK\x03\x04(?s:.*)xl/",
    "json": START + r'(?:\[\s*\{\s*"|\{[ \t]*\r?\n\s*")',
    "jsonl": START + r'\{\s*"',
}
SUFFIXES = {f".{name}": name for name in (*SIGNATURES, "csv", "tsv")} | {".ndjson": "jsonl"}
_BETWEEN_OBJECTS = re.compile(r"[\s,\[\]\ufeff]*")


class Record(NamedTuple):
    """Cells stand under their names as written. `line` is the row's number in XLSX and Parquet."""

    line: int
    cells: dict[str, Value]
    problem: str | None = None


def read_records(
    path: Path, kind: str, wanted: Wanted, encoding: str | None = None, comments: bool = False
) -> Iterator[Record]:
    """Every record that isn't empty. With `comments`, lines that start with # are passed over."""
    if kind == "parquet":
        records = _parquet(path, wanted)
    elif kind == "xlsx":
        records = _workbook(path, wanted)
    elif kind == "json":
        records = _json(path, encoding)
    elif kind == "jsonl":
        records = _json_lines(path, encoding)
    else:
        records = _delimited(path, wanted, encoding, comments)
    return (each for each in records if each.problem or any(map(is_filled, each.cells.values())))


def is_filled(value: Value) -> bool:
    return bool(value.strip()) if isinstance(value, str) else value is not None


def _value(cell: object) -> Value:
    """The cell as JSON can hold it. A date, for one, becomes text."""
    if isinstance(cell, float) and not math.isfinite(cell):
        return None
    if isinstance(cell, list | tuple):
        return [_value(item) for item in cell]
    if isinstance(cell, dict):
        return {name: _value(item) for name, item in cell.items()}
    if isinstance(cell, bytes):
        return cell.decode(errors="surrogateescape")
    return cell if cell is None or isinstance(cell, str | int | float) else str(cell)


def _under_header(
    header: list[str], rows: Iterable[tuple[int, Sequence[Value] | None]]
) -> Iterator[Record]:
    names = [name.strip() for name in header]
    keys = list(map(column_key, names))
    names = [
        name if name and name not in names[:place] else f"{name or 'column'} {place + 1}"
        for place, name in enumerate(names)
    ]
    for line, cells in rows:
        if cells is None:
            problem = "a quote is not closed. Quote the whole cell, and double the quotes inside it"
            yield Record(line, {}, problem)
        elif any(map(is_filled, cells[len(names) :])):
            problem = f"{len(cells)} cells under {len(names)} columns. "
            yield Record(line, {}, problem + "Put a cell that holds a separator in double quotes")
        # Tables that were joined end to end repeat their header.
        elif len(cells) != len(keys) or not all(map(_is_named, cells, keys)):
            yield Record(line, dict(zip(names, [*cells, *[""] * len(names)], strict=False)))


def _is_named(cell: Value, key: str) -> bool:
    return len(str(cell)) < 200 and column_key(str(cell or "")) == key


def _delimited(
    path: Path, wanted: Wanted, encoding: str | None, comments: bool
) -> Iterator[Record]:
    lines = streams.lines_as_given(path, encoding)
    if comments:
        lines = (line for line in lines if not line[1].startswith("#"))
    top = list(islice(lines, MAX_ROWS_ABOVE_HEADER))
    split = [split_header(text) for _, text in top]
    index = wanted.header_among(path, [(top[n][0], names) for n, (_, names) in enumerate(split)])
    separator, header = split[index]
    rows = delimited_rows(chain(top[index + 1 :], lines), separator, len(header))
    yield from _under_header(header, rows)


def _workbook(path: Path, wanted: Wanted) -> Iterator[Record]:
    """The first sheet that has the wanted columns."""
    import openpyxl  # Slow to import, and most tables are not spreadsheets.

    warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which are not read
    with streams.open_bytes(path) as stream:
        try:
            if (
                sum(part.file_size for part in zipfile.ZipFile(stream).filelist)
                > MAX_WORKBOOK_BYTES
            ):
                raise PhrasenseError(f"{path} unpacks to over 2 GB. Save it as CSV.")
            sheets = openpyxl.load_workbook(stream, read_only=True, data_only=True).worksheets
            missing = []
            for sheet in sheets:
                sheet.reset_dimensions()  # Some programs write them wrongly.
                rows = enumerate((list(map(_value, row)) for row in sheet.values), 1)
                top = list(islice(rows, MAX_ROWS_ABOVE_HEADER))
                names = [(line, [str(cell or "") for cell in row]) for line, row in top]
                try:
                    index = wanted.header_among(path, names)
                except MissingHeaderError as error:
                    missing.append(error)
                    continue
                if len(sheets) > 1:
                    logger.warning(f"{path}: only the sheet '{sheet.title}' is read")
                # A note beside the table belongs to no column.
                header = names[index][1]
                body = ((line, row[: len(header)]) for line, row in chain(top[index + 1 :], rows))
                yield from _under_header(header, body)
                return
            raise missing[0]
        except PhrasenseError:
            raise
        except Exception as error:  # openpyxl has no error class of its own for a damaged file.
            raise PhrasenseError(
                f"{path} is not a whole XLSX workbook ({error}). Save it again as XLSX or CSV."
            ) from error


def _parquet(path: Path, wanted: Wanted) -> Iterator[Record]:
    with streams.open_bytes(path) as stream:
        try:
            # A buffer keeps a huge row group from being read whole.
            file = pq.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
            wanted.header_among(path, [(1, file.schema_arrow.names)])
            batches = file.iter_batches(256, use_threads=False)
            yield from (
                _record(number, row)
                for number, row in enumerate(chain.from_iterable(b.to_pylist() for b in batches), 1)
            )
        except (OSError, ValueError, OverflowError, pa.ArrowException) as error:
            raise PhrasenseError(
                f"{path} is not a whole Parquet file ({error}). Copy it again."
            ) from error


def _record(line: int, parsed: object) -> Record:
    try:
        cells = _value(parsed)
    except RecursionError:
        cells = None
    return Record(line, cells) if isinstance(cells, dict) else Record(line, {}, "not a JSON object")


def _json_lines(path: Path, encoding: str | None) -> Iterator[Record]:
    for line, text in streams.lines_as_given(path, encoding):
        try:
            parsed = json.loads(text) if text.strip() else {}
        except (ValueError, RecursionError):
            parsed = None
        yield _record(line, parsed)


def _json(path: Path, encoding: str | None) -> Iterator[Record]:
    """The objects of an array, one at a time, however long its lines are."""
    decoder, held, line, more = json.JSONDecoder(), "", 1, True
    with streams.open_bytes(path) as raw:
        stream = io.TextIOWrapper(raw, encoding or "utf-8", "surrogateescape")
        while more and len(held) <= streams.MAX_LINE_CHARACTERS:
            more = bool(block := stream.read(streams.BLOCK_CHARACTERS))
            held, counted, end = held + block, 0, 0
            while True:
                start = between.end() if (between := _BETWEEN_OBJECTS.match(held, end)) else end
                line, counted = line + held.count("\n", counted, start), start
                try:
                    parsed, end = decoder.raw_decode(held, start)
                except (ValueError, RecursionError):
                    break
                yield _record(line, parsed)
            held = held[start:]
    if held:
        raise error_at(path, line, "the JSON is damaged, cut short or one huge object. Check it.")
