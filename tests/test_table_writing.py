import csv
import json

import openpyxl
import pyarrow.parquet as pq
import pytest

from phrasense.errors import PhrasenseError
from phrasense.files.tables.writing import carried_names, write_table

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
