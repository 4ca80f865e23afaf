"""Read a small file of a user's whole, with its mistakes named."""

import os
import re
from pathlib import Path

from phrasense.errors import PhrasenseError, error_at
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
from phrasense.files.tables.rows import InSheet, Table, TableRow, cell_text

MAX_BYTES = 500_000_000
_SAVE_AS_UTF8 = "Save the file as UTF-8 (in Excel, 'CSV UTF-8'), or as a workbook."


def text_of(path: Path) -> str:
    _check_size(path)
    check_encoding(path, None, _SAVE_AS_UTF8)
    return "".join(block for _, block in blocks(path, None))


def rows_of(table: Table, wanted: Wanted, comments: bool) -> list[TableRow]:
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
        texts = {column_key(key): cell_text(given[key]).replace("\xa0", " ") for key in given}
        cells = {name: texts.get(column_key(name), "") for name in wanted.names}
        rows.append(TableRow(path, line, cells, given))
    return rows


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
