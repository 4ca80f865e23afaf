"""Stream the records of a CSV, TSV, XLSX, JSON, JSON Lines or Parquet file, or of a data frame."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import Any

import pyarrow as pa

from phrasense.errors import PhrasenseError, error_at
from phrasense.files import Value, streams
from phrasense.files.tables.delimited import delimited_records
from phrasense.files.tables.header import Record, Wanted, is_filled, under_header

# Matched against a file's first bytes as Latin-1.
START = r"\A(?:\xef\xbb\xbf)?\s*"
SIGNATURES = {
    "parquet": r"\APAR1",
    "xlsx": r"\APK\x03\x04(?s:.*)xl/",
    "json": START + r'(?:\[\s*\{\s*"|\{[ \t]*\r?\n\s*")',
    "jsonl": START + r'\{\s*"',
}
SUFFIXES = {f".{name}": name for name in (*SIGNATURES, "csv", "tsv")} | {".ndjson": "jsonl"}
BINARY = ("parquet", "xlsx")
# What messages call a table that is in no file.
IN_MEMORY = Path("table")
_BETWEEN_OBJECTS = re.compile(r"[\s,\[\]\ufeff]*")


def read_records(
    path: Path,
    kind: str,
    wanted: Wanted,
    encoding: str | None = None,
    sheet: str | None = None,
    comments: bool = False,
) -> Iterator[Record]:
    """Every record that isn't empty. With `comments`, lines that start with # are passed over."""
    if kind == "parquet":
        records = _parquet(path, wanted)
    elif kind == "xlsx":
        from phrasense.files.tables.workbook_reading import workbook_records  # slow to import

        records = workbook_records(path, wanted, sheet)
    elif kind == "json":
        records = _json(path, encoding)
    elif kind == "jsonl":
        records = _json_lines(path, encoding)
    else:
        records = delimited_records(path, wanted, encoding, comments)
    return _not_empty(records)


def records_in_memory(table: Any, wanted: Wanted) -> Iterator[Record]:
    """The rows of a pandas frame, with its index if that has a name, or of what Arrow takes."""
    if hasattr(table, "itertuples"):
        frame = table.reset_index(allow_duplicates=True) if any(table.index.names) else table
        names = list(map(str, frame.columns))
        rows = frame.astype(object).where(frame.notna(), None).itertuples(False, None)
    else:
        names = (table := pa.table(table)).column_names
        batches = (batch.columns for batch in table.to_batches(256))
        rows = (row for own in batches for row in zip(*(c.to_pylist() for c in own), strict=True))
    wanted.header_among(IN_MEMORY, [(1, names)])
    cells = enumerate((list(map(as_value, row)) for row in rows), 1)
    return _not_empty(under_header(IN_MEMORY, names, cells))


def _not_empty(records: Iterable[Record]) -> Iterator[Record]:
    return (each for each in records if each.problem or any(map(is_filled, each.cells.values())))


def as_value(cell: Any) -> Value:
    """The cell as JSON can hold it. A date, for one, becomes text."""
    if isinstance(cell, str):
        return streams.storable(cell)
    if hasattr(cell, "tolist"):  # NumPy's numbers and arrays
        cell = cell.tolist()
    if isinstance(cell, float) and not math.isfinite(cell):
        return None
    if isinstance(cell, list | tuple):
        return [as_value(item) for item in cell]
    if isinstance(cell, dict):
        return {streams.storable(str(name)): as_value(item) for name, item in cell.items()}
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    if isinstance(cell, datetime):
        return str(cell).removesuffix(" 00:00:00")
    return cell if cell is None or isinstance(cell, int | float) else str(cell)


def _parquet(path: Path, wanted: Wanted) -> Iterator[Record]:
    import pyarrow.parquet as pq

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
        cells = as_value(parsed)
    except RecursionError:
        cells = None
    return Record(line, cells) if isinstance(cells, dict) else Record(line, {}, "not a JSON object")


def _json_lines(path: Path, encoding: str | None) -> Iterator[Record]:
    for line, text in streams.lines_as_given(path, encoding):
        try:
            parsed = json.loads(text.rstrip().removesuffix(",")) if text.strip() else {}
        except (ValueError, RecursionError):
            parsed = None
        is_bad = streams.UNDECODED.search(text)
        yield Record(line, {}, streams.BAD_BYTES) if is_bad else _record(line, parsed)


def _json(path: Path, encoding: str | None) -> Iterator[Record]:
    """The objects of an array, one at a time, however long its lines are."""
    decoder, held, line, more = json.JSONDecoder(), "", 1, True
    with streams.open_text(path, encoding, None) as stream:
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
                is_bad = streams.UNDECODED.search(held, start, end)
                yield Record(line, {}, streams.BAD_BYTES) if is_bad else _record(line, parsed)
            held = held[start:]
    if held:
        raise error_at(path, line, "the JSON is damaged, cut short or one huge object. Check it.")
