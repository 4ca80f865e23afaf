"""The records of a workbook's sheet, as a spreadsheet program shows them."""

import logging
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import coordinate_to_tuple, range_boundaries

from phrasense.errors import PhrasenseError, error_at
from phrasense.files import Value
from phrasense.files.streams import check_unpacked_size, open_bytes
from phrasense.files.tables import MissingHeaderError
from phrasense.files.tables.header import (
    MAX_ROWS_ABOVE_HEADER,
    Record,
    Row,
    Wanted,
    column_key,
    under_header,
)
from phrasense.files.tables.records import as_value

logger = logging.getLogger(__name__)
_XML_BLOCK = 1 << 22
# A cell that has content, and if that is a formula with no stored value, the formula.
_CELL = re.compile(
    rb"<(?:\w+:)?c\b([^>]*)(?<!/)>\s*<(?!/)"
    rb"((?:\w+:)?f\b[^>]*(?:/>|>[^<]*</[\w:]+>)\s*(?:</|<(?:\w+:)?v\s*(?:/>|></)))?"
)
_PLACE = re.compile(rb"""\br=["']([A-Z]+\d+)""")
_MERGED = re.compile(rb"""mergeCell ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_ESCAPED = re.compile(r"_x(00[01][\dA-Fa-f]|005[Ff])_")
# A format that only pads and groups digits, such as 00000, 000-0000 or "R"000.
_PADDING = re.compile(r'(?:0|[- ]|\\[^0]|"[^"0]*")+')


@dataclass
class _Layout:
    """Rows and columns count from 1. `merged` leads from a cell to the last row that it spans."""

    last_row: int | None = None
    merged: dict[int, dict[int, int]] = field(default_factory=lambda: defaultdict(dict))
    first_uncomputed: dict[int, int] = field(default_factory=dict)


def workbook_records(path: Path, wanted: Wanted, name: str | None) -> Iterator[Record]:
    """Of the named sheet, or else of the visible one that has most of the wanted columns."""
    warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which are not read
    with open_bytes(path) as stream:
        try:
            check_unpacked_size(path, zipfile.ZipFile(stream))
            book = openpyxl.load_workbook(stream, read_only=True, data_only=True, keep_links=False)
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # Some programs write a sheet's size wrongly.
            sheet, line, header = _chosen(path, book.worksheets, wanted, name)
            yield from under_header(path, header, _body(path, sheet, line, header, wanted))
        except PhrasenseError:
            raise
        except Exception as error:  # openpyxl has no error class of its own for a damaged file.
            raise PhrasenseError(
                f"{path} is not a whole XLSX workbook ({error}). Save it again as XLSX or CSV, "
                "without a password."
            ) from error


def _chosen(
    path: Path, sheets: list[Any], wanted: Wanted, name: str | None
) -> tuple[Any, int, list[str]]:
    """A sheet, the line of its header, and the header."""
    meant = [
        sheet
        for sheet in sheets
        if (column_key(sheet.title) == column_key(name) if name else sheet.sheet_state == "visible")
    ]
    if not meant:
        raise PhrasenseError(f"{path} has no sheet '{name}', only {_titles(sheets)}.")
    fits, errors = defaultdict(list), []
    for sheet in meant:
        rows = enumerate(islice(sheet.rows, MAX_ROWS_ABOVE_HEADER), 1)
        top = [(line, [str(_shown(cell) or "") for cell in row]) for line, row in rows]
        try:
            index, header = wanted.header_among(path, top)
        except PhrasenseError as error:
            errors.append(error)
            continue
        known = {*map(column_key, header)} & {*map(column_key, wanted.names)}
        fits[len(known)].append((sheet, index + 1, header))
    if not fits:
        first = min(errors, key=lambda each: isinstance(each, MissingHeaderError))
        raise type(first)(f"{first}" + f" Its sheets are {_titles(sheets)}." * (len(sheets) > 1))
    if len(best := fits[max(fits)]) > 1:
        raise PhrasenseError(
            f"{path}: the sheets {_titles([each[0] for each in best])} each have the column "
            f"{wanted}. Choose the documents' sheet with --sheet, or hide the others."
        )
    if len(meant) > 1:
        logger.warning(f"{path}: only the sheet '{best[0][0].title}' is read")
    return best[0]


def _titles(sheets: list[Any]) -> str:
    return ", ".join(f"'{s.title}'" + " (hidden)" * (s.sheet_state != "visible") for s in sheets)


def _body(path: Path, sheet: Any, line: int, header: list[str], wanted: Wanted) -> Iterator[Row]:
    layout, keys = _layout(sheet), list(map(column_key, header))
    for column, row in layout.first_uncomputed.items():
        if row > line and column <= len(header):
            problem = (
                f"the column '{header[column - 1]}' has formulas without stored values. Open the "
                "workbook in a spreadsheet program, and save it."
            )
            if keys[column - 1] in map(column_key, wanted.names):
                raise error_at(path, row, problem)
            logger.warning(f"{path}, line {row}: {problem}")
    # A text that spans several rows is still one document.
    once = column_key(wanted.names[0]) if len(wanted.names) == 1 else None
    spanning: dict[int, tuple[int, Value]] = {}
    # A note beside the table belongs to no column.
    rows = sheet.iter_rows(min_row=line + 1, max_row=layout.last_row, max_col=len(header))
    for number, row in enumerate(rows, line + 1):
        cells = list(map(_shown, row))
        for column, last in layout.merged.get(number, {}).items():
            if column <= len(cells) and keys[column - 1] != once:
                spanning[column] = last, cells[column - 1]
        for column, (last, value) in spanning.items():
            if number <= last:
                cells[column - 1] = value
        yield number, cells


def _layout(sheet: Any) -> _Layout:
    """What openpyxl's streaming reader doesn't tell, from a quick search of the sheet's XML.

    A sheet may end in a million rows that are only formatted, which it would parse one by one.
    """
    layout, held, last_cell = _Layout(), b"", None
    with sheet._get_source() as xml:
        while held := held + (block := xml.read(_XML_BLOCK)):
            end = max(held.rfind(b"row>"), 0) if block else len(held)
            whole, held = held[:end], held[end:]
            has_content = any(tag in whole for tag in (b"v>", b"is>", b"f>"))
            for last_cell, formula in _CELL.findall(whole) if has_content else ():
                # A formula whose stored value is the empty text has the type `str`.
                if formula and b'"str"' not in last_cell and (place := _PLACE.search(last_cell)):
                    row, column = coordinate_to_tuple(place[1].decode())
                    layout.first_uncomputed.setdefault(column, row)
            for cells in _MERGED.findall(whole):
                column, row, _, last = range_boundaries(cells.decode())
                layout.merged[row][column] = last
    place = _PLACE.search(last_cell or b"")
    layout.last_row = coordinate_to_tuple(place[1].decode())[0] if place else None
    return layout


def _shown(cell: Any) -> Value:
    value = cell.value
    if isinstance(value, str):
        # A formula's error, such as #N/A, is no text.
        is_error = cell.data_type == "e"
        return None if is_error else _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value)
    if isinstance(value, float) and value.is_integer():
        value = int(Decimal(f"{value:.15g}"))  # A spreadsheet keeps 15 digits.
    form = cell.number_format if type(value) is int and value >= 0 else ""
    if (places := form.count("0")) > 1 and _PADDING.fullmatch(form):
        digits = str(value).zfill(places)
        parts = [digits[: 1 - places], *digits[1 - places :]]
        return re.sub(r'["\\]', "", re.sub("0", lambda _: parts.pop(0), form))
    return as_value(value)
