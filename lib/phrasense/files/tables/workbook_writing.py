"""Workbooks that are ready to work in: a frozen header, filters, widths, formats and lists."""

import tempfile
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from itertools import zip_longest
from pathlib import Path
from typing import Any

import xlsxwriter
from xlsxwriter.utility import xl_range_abs

from phrasense.errors import PhrasenseError
from phrasense.files.tables.writing import Share, Sheet

MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELL_CHARACTERS = 32_767
_WIDEST = 70
_FORMATS = {str: "@", Share: "0.0%", date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss"}
_LISTS = "lists"


def write_workbook(path: Path, sheets: Iterable[Sheet]) -> int:
    """Rows are written as they come. Gives the first sheet's number of them."""
    lists: list[Sequence[str]] = []
    with tempfile.TemporaryDirectory() as folder:
        options = {"constant_memory": True, "tmpdir": folder, "nan_inf_to_errors": True}
        book = xlsxwriter.Workbook(path, options | {"use_zip64": True})
        # A fixed date, so that the same results make the same file.
        book.set_properties({"created": datetime(2000, 1, 1)})
        counts = [_add_sheet(book, sheet, lists) for sheet in sheets]
        if lists:
            # A list that is written into its rule may have only 255 characters, and no commas.
            page = book.add_worksheet(_LISTS)
            page.hide()
            for row, choices in enumerate(zip_longest(*lists, fillvalue="")):
                for place, choice in enumerate(choices):
                    page.write_string(row, place, choice)
        book.close()
    return counts[0]


def _add_sheet(book: Any, sheet: Sheet, lists: list[Sequence[str]]) -> int:
    page, names, count = book.add_worksheet(sheet.name), list(sheet.columns), 0
    formats = [
        book.add_format({"num_format": _FORMATS.get(kind, "General")})
        for kind in sheet.columns.values()
    ]
    widths = [len(name) + 3 for name in names]  # A filter's button takes some room.
    bold = book.add_format({"bold": True, "bottom": 1})
    for place, name in enumerate(names):
        page.write_string(0, place, name, bold)
    for count, row in enumerate(sheet.rows, 1):
        if count >= MAX_ROWS or len(names) > MAX_COLUMNS:
            raise _too_much(f"{MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns", "the table")
        for place, cell in enumerate(map(row.get, names)):
            cell = "; ".join(cell) if isinstance(cell, list) else cell
            if cell is None or cell == "":
                continue
            if (
                len(shown := f"{cell:.2f}" if isinstance(cell, float) else str(cell))
                > widths[place]
            ):
                widths[place] = len(shown)
            if len(shown) > MAX_CELL_CHARACTERS:
                limit = f"{MAX_CELL_CHARACTERS:,} characters in a cell"
                raise _too_much(limit, f"the text that begins {shown[:40]!r}")
            # `write` would take some text for a formula or a link.
            write = page.write_string if isinstance(cell, str) else page.write
            write(count, place, cell, formats[place])
    for place, name in enumerate(names):
        page.set_column(place, place, min(widths[place] + 2, _WIDEST))
        if choices := sheet.choices.get(name):
            cells = xl_range_abs(0, len(lists), len(choices) - 1, len(lists))
            rule = {"validate": "list", "source": f"={_LISTS}!{cells}", "error_type": "warning"}
            page.data_validation(1, place, MAX_ROWS - 1, place, rule)
            lists.append(choices)
    page.freeze_panes(1, 0)
    page.autofilter(0, 0, count, len(names) - 1)
    return count


def _too_much(limit: str, what: str) -> PhrasenseError:
    return PhrasenseError(
        f"A spreadsheet holds {limit}, and {what} has more. Write a .csv or .parquet file instead."
    )
