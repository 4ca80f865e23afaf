import csv
import json
from datetime import datetime

import openpyxl
import pyarrow.parquet as pq
import pytest

from phrasense.errors import PhrasenseError
from phrasense.files.tables import read_table
from phrasense.files.tables.writing import (
    Share,
    Sheet,
    carried_names,
    write_beside,
    write_sheets,
    write_table,
)

COLUMNS = {"text": str, "count": int, "share": float, "negated": bool}
ROWS = [
    {"text": 'a "café",\tand\na line', "count": -3, "share": 0.25, "negated": True},
    {"text": "=1+1", "count": None, "share": None, "negated": False},
]


def read_back(path):
    if path.suffix == ".parquet":
        return pq.read_table(path).to_pylist()
    if path.suffix == ".jsonl":
        return [json.loads(line) for line in path.read_text().splitlines()]
    header, *rows = openpyxl.load_workbook(path, data_only=True).active.values
    return [dict(zip(header, row, strict=True)) for row in rows]


@pytest.mark.parametrize("suffix", [".parquet", ".jsonl", ".xlsx"])
@pytest.mark.parametrize("rows", [ROWS, []])
def test_typed_formats_give_back_what_was_written(tmp_path, suffix, rows):
    path = tmp_path / f"answers{suffix}"
    assert write_table(path, COLUMNS, iter(rows)) == len(rows)
    assert read_back(path) == rows


@pytest.mark.parametrize(("suffix", "separator"), [(".csv", ","), (".TSV", "\t")])
def test_delimited_text_is_never_a_formula(tmp_path, suffix, separator):
    path = tmp_path / f"answers{suffix}"
    write_table(path, COLUMNS, [*ROWS, {"text": "-1.5"}, {"text": " @home"}])
    with path.open(newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file, delimiter=separator))
    assert [row["text"] for row in rows] == [ROWS[0]["text"], "'=1+1", "-1.5", "' @home"]
    assert rows[0]["count"] == "-3"


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl", ".parquet"])
def test_a_failure_leaves_the_earlier_file(tmp_path, suffix):
    def failing():
        yield ROWS[0]
        raise PhrasenseError("a bad row")

    path = tmp_path / f"answers{suffix}"
    write_table(path, COLUMNS, ROWS)
    earlier = path.read_bytes()
    with pytest.raises(PhrasenseError, match="a bad row"):
        write_table(path, COLUMNS, failing())
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == earlier


def test_what_cannot_be_written_is_refused(tmp_path):
    with pytest.raises(PhrasenseError, match=r"\.xlsx"):
        write_table(tmp_path / "answers.xls", COLUMNS, ROWS)
    with pytest.raises(PhrasenseError, match="32,767 characters"):
        write_table(tmp_path / "answers.xlsx", COLUMNS, [{"text": "a" * 40_000}])


def test_own_columns_give_way_to_results_and_stay_distinct():
    names = carried_names(["id", "Attribute", "input_attribute"], ["attribute", "confidence"])
    assert names == {
        "id": "id",
        "Attribute": "input_input_Attribute",
        "input_attribute": "input_attribute",
    }


def test_excel_can_tell_that_a_csv_file_is_utf8(tmp_path):
    write_table(path := tmp_path / "answers.csv", {"shop": str}, [{"shop": "Café"}])
    assert path.read_bytes() == b"\xef\xbb\xbfshop\r\nCaf\xc3\xa9\r\n"


def test_a_workbook_has_the_users_numbers_and_dates_but_keeps_ids_as_text(tmp_path):
    own = {"stars": "5", "price": "1.50", "day": "2024-03-01", "time": "2024-03-01 10:30:00"}
    ids = {"zip": "00815", "order": 4000123456789010, "code": "123456789012", "no": "2024-13-01"}
    write_beside(path := tmp_path / "a.xlsx", {}, [(own | ids, {}), (dict.fromkeys(own, ""), {})])
    assert list(read_back(path)[0].values()) == [
        *(5, 1.5, datetime(2024, 3, 1), datetime(2024, 3, 1, 10, 30)),
        *map(str, ids.values()),
    ]


def test_a_workbook_is_ready_to_work_in(tmp_path):
    choices = [f"aspect, number {number}" for number in range(40)]
    rows = [{"aspect": choices[0], "share": 0.25, "sentence": "long " * 99}]
    first = Sheet("counts", {"aspect": str, "share": Share, "sentence": str}, rows)
    sheets = [first, first._replace(name="check", choices={"aspect": choices})]
    write_sheets(path := tmp_path / "a.xlsx", sheets)
    counts, check, lists = openpyxl.load_workbook(path)
    assert (counts.freeze_panes, counts.auto_filter.ref) == ("A2", "A1:C2")
    assert counts["B2"].number_format == "0.0%"
    assert len(choices[0]) < counts.column_dimensions["A"].width < 25
    assert counts.column_dimensions["C"].width < 80
    (rule,) = check.data_validations.dataValidation
    assert (rule.formula1, "A2" in rule.sqref) == ("lists!$A$1:$A$40", True)
    assert (lists.sheet_state, [cell.value for cell in lists["A"]]) == ("hidden", choices)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl", ".parquet"])
def test_lists_notes_and_control_characters_are_read_back(tmp_path, suffix):
    row = {"text": "a\x1bb _x000D_", "tags": ["x", "y"]}
    write_table(path := tmp_path / f"a{suffix}", {"text": str, "tags": list}, [row], note="Mind.")
    (read,) = read_table(path, ["text", "tags", "phrasense_note"])
    assert list(read.cells.values()) == [row["text"], "x; y", "Mind."]
