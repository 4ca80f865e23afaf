"""Workbooks are read as a spreadsheet program shows them."""

from datetime import datetime

import openpyxl
import pytest
import xlsxwriter

from phrasense.errors import PhrasenseError
from phrasense.files.tables import InSheet, read_table, workbook_reading


@pytest.fixture
def book():
    return openpyxl.Workbook()


@pytest.fixture
def read(book, tmp_path):
    def read(*rows, sheet=None, optional=()):
        for row in rows:
            book.active.append(row)
        book.save(path := tmp_path / "book.xlsx")
        return [row.given for row in read_table(InSheet(path, sheet), ["text"], optional)]

    return read


def add_sheet(book, title, *rows):
    sheet = book.create_sheet(title)
    for row in rows:
        sheet.append(row)
    return sheet


@pytest.mark.parametrize(
    ("stored", "number_format", "shown"),
    [
        (7, "00000", "00007"),
        (1234567, "00000", "1234567"),
        (5550012, r"000\-0000", "555-0012"),
        (42, '"R"000', "R042"),
        (1200, "#,##0.00", 1200),
        (1.2345678901234e16, "0", 12345678901234000),
        (2.5, "General", 2.5),
        (datetime(2024, 3, 1), "d/m/yy", "2024-03-01"),
        ("Cold_x000D_\nHot", "General", "Cold\r\nHot"),
        ("#N/A", "General", None),
    ],
)
def test_a_cell_is_read_as_it_is_shown(stored, number_format, shown, book, read):
    book.active["A1"], book.active["B1"] = "id", "text"
    book.active["A2"], book.active["B2"] = stored, "Hot."
    book.active["A2"].number_format = number_format
    assert read() == [{"id": shown, "text": "Hot."}]


def test_a_hidden_sheet_is_read_only_by_name(book, read):
    add_sheet(book, "Template", ["text"], ["Sample."]).sheet_state = "hidden"
    book.move_sheet("Template", -1)
    book.active = 1
    assert read(["text"], ["Hot."]) == [{"text": "Hot."}]
    assert read(sheet="template") == [{"text": "Sample."}]


def test_sheets_that_could_be_meant_are_named(book, read):
    add_sheet(book, "May", ["text", "note"], ["Cold.", "x"])
    with pytest.raises(PhrasenseError, match="'Sheet', 'May' each have .* --sheet"):
        read(["text"], ["Hot."])
    with pytest.raises(PhrasenseError, match="no sheet 'June', only 'Sheet', 'May'"):
        read(sheet="June")
    assert read(sheet="May") == read(optional=["note"]) == [{"text": "Cold.", "note": "x"}]


@pytest.mark.parametrize("block", [7, 1 << 22])
def test_a_merged_cell_holds_for_its_rows_but_a_text_counts_once(block, book, read, monkeypatch):
    monkeypatch.setattr(workbook_reading, "_XML_BLOCK", block)
    for row in (["shop", "text"], ["Lark", "Hot."], [None, "Cold."], [], [None, "Red."]):
        book.active.append(row)
    book.active.merge_cells("A2:A4")
    book.active.merge_cells("B3:B4")
    assert [tuple(row.values()) for row in read()] == [
        ("Lark", "Hot."),
        ("Lark", "Cold."),
        ("Lark", None),
        (None, "Red."),
    ]


def test_formulas_without_stored_values_are_named(book, read, caplog):
    assert read(["text", "length"], ["Hot.", "=LEN(A2)"]) == [{"text": "Hot.", "length": None}]
    assert "line 2: the column 'length' has formulas" in caplog.text
    with pytest.raises(PhrasenseError, match="line 3: the column 'text' has formulas.*save it"):
        read(["=A2"])


def test_stored_values_are_read_and_rows_that_are_only_formatted_are_not(tmp_path, monkeypatch):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        sheet.write_column("A1", ["text", "Hot."])
        sheet.write_formula("A3", "=A2", None, "Hot.")
        sheet.write_column("A4", [None] * 2_000, bold)
    seen, shown = [], workbook_reading._shown
    monkeypatch.setattr(workbook_reading, "_shown", lambda cell: seen.append(cell) or shown(cell))
    assert [row["text"] for row in read_table(path, ["text"])] == ["Hot.", "Hot."]
    assert len(seen) < 200
