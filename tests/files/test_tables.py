import csv
import gzip
import io
import shutil

import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from phrasense.errors import PhrasenseError
from phrasense.files.locations import RESOURCES
from phrasense.files.tables import read_table
from support.formats import workbook


def read(folder, text, name="table.csv"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    rows = read_table(folder / name, ["phrase", "rating"])
    return [(row.filled("phrase"), row.number("rating")) for row in rows]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("phrase\trating\nhot dog\t1.5\n", "table.tsv"),
        ("\ufeffRating;PHRASE\r\n\r\n1.5; hot dog \r\n;\r\n", "table.csv"),
        ('My ratings\n\nphrase,note,rating\n"hot dog","a, ""b""\nc",1.5', "table.txt"),
        ('{"Phrase": "hot dog", "rating": 1.5}\n\n', "table.jsonl"),
        ('[{"phrase": "hot dog",\n"rating": 1.5}]', "table.json"),
        ('rating, phrase\r1.5, "hot dog"\r', "table.csv"),
        ("phrase\trating\r\nhot dog\t1.5".encode("utf-16"), "table.txt"),
        ('"My\nnote";phrase;"a,b,c,d";rating\n;hot dog;;1.5', "table.csv"),
        (gzip.compress(b"phrase,rating\nhot dog,1.5", mtime=0), "table.csv.gz"),
    ],
)
def test_a_table_as_users_save_it(text, name, tmp_path):
    assert read(tmp_path, text, name) == [("hot dog", 1.5)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("phrase,score\nhot dog,1", "no header row names the columns phrase, rating"),
        ("phrase,rating\nhot dog,1\nhot dog,1,5", "line 3: 3 cells under 2 columns"),
        ("phrase,rating\nhot dog,high", "line 2: 'rating' is 'high'"),
        ("phrase,rating,Rating\nhot dog,1,2", "line 1: two columns are called 'rating'"),
        ("phrase,ratings\nhot dog,1", "line 1: the column 'ratings' is nearly 'rating'"),
        ('phrase,rating\n"hot dog,1\nred tape,2', "line 2: a quote is not closed"),
        (b"phrase,rating\ncaf\xe9 noir,1", "line 2: this is not UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, message, tmp_path):
    with pytest.raises(PhrasenseError, match=message):
        read(tmp_path, text)


def test_a_workbook_is_read_from_the_sheet_that_has_the_columns(tmp_path):
    data = workbook([["Notes"]], [["My ratings"], [], ["Phrase", "Rating"], ["hot dog", 1.5]])
    assert read(tmp_path, data, "table.xlsx") == [("hot dog", 1.5)]


def test_a_stray_quote_swallows_no_rows(tmp_path):
    text = 'phrase\trating\n"cold feet\t1\n"hot" dog\t2\n"red tape\t3\nbig fish"\t4\n'
    phrases = [phrase for phrase, _ in read(tmp_path, text, "table.tsv")]
    assert phrases == ['"cold feet', '"hot" dog', '"red tape', 'big fish"']


def test_an_optional_column_that_is_nearly_known_is_named(tmp_path):
    (path := tmp_path / "table.csv").write_text("attribute,noun,description\nSIZE,bulk,how big")
    with pytest.raises(PhrasenseError, match="'noun' is nearly 'nouns'; 'description' is nearly"):
        read_table(path, ["attribute"], ["nouns", "definition"])


def test_other_columns_are_kept_as_given(tmp_path):
    (path := tmp_path / "table.csv").write_text("Adjective,sentence_id,Note,Note\nhot ,7,a,b")
    (row,) = read_table(path, [], ["sentence"], one_of=["phrase", "adjective"])
    assert row.cells == {"phrase": "", "adjective": "hot", "sentence": ""}
    assert row.given == {"Adjective": "hot ", "sentence_id": "7", "Note": "a", "Note 4": "b"}


CELLS = st.text(st.sampled_from('ab ,;"\n\r'), max_size=6).map("x{}".format)


@given(rows=st.lists(st.tuples(CELLS, CELLS), max_size=5), separator=st.sampled_from(",;\t"))
def test_what_python_writes_is_read_back(rows, separator, tmp_path_factory):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows([("one", "two"), *rows])
    (path := tmp_path_factory.getbasetemp() / "table.csv").write_bytes(text.getvalue().encode())
    assert [tuple(row.given.values()) for row in read_table(path, ["one"])] == rows


def cells(folder, text, *wanted):
    (path := folder / "table.csv").write_text(text, encoding="utf-8")
    return [row.given for row in read_table(path, wanted)]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ('Q1,Q2\nWhere?,How was it?\n"{""ImportId"":""QID1""}",x\nYork,Cold.', "Q2"),
        ('Q1,Q2\nWhere?,How was it?\n"{""ImportId"":""QID1""}",x\nYork,Cold.', "How was it?"),
        ("ResponseId,Q2\nResponse ID,How was it?\nR_1,Cold.", "Q2"),
        ("Respondent ID,Remarks\n,Open-Ended Response\n11,Cold.", "Remarks"),
        ("Respondent ID,Remarks\n,Cold.", "Remarks"),
    ],
)
def test_a_surveys_header_rows_are_no_answers(text, column, tmp_path):
    assert [row[column] for row in cells(tmp_path, text, column)] == ["Cold."]


def test_the_parts_of_a_surveys_question_name_their_columns(tmp_path):
    text = "Respondent ID,Collector ID,Why?,,,Who?,\n,,Taste,Else,Other,Cook,Other\n11,4,,Cold,a,,b"
    (row,) = cells(tmp_path, text, "Else")
    assert (row["Else"], row["Why?: Other"], row["Who?: Other"]) == ("Cold", "a", "b")


def test_two_stray_quotes_swallow_no_rows_of_a_csv_file(tmp_path, caplog):
    text = 'id,shop,text\n1,A,"Big but thin\n2,B,Hot.\n3,C,It is 12"\n'
    assert [row["shop"] for row in cells(tmp_path, text, "text")] == ["A", "B", "C"]
    assert "line 2: a quote opens a cell that runs to line 4" in caplog.text


@pytest.mark.parametrize("text", ["Big.\nRed, hot, and thin.", "Dear at\n1,200,000 yen"])
def test_a_cell_of_several_lines_with_commas_stays_whole(text, tmp_path):
    assert cells(tmp_path, f'id,shop,text\n1,A,"{text}"\n', "text")[0]["text"] == text


def test_a_row_that_holds_a_columns_name_is_no_header(tmp_path):
    with pytest.raises(PhrasenseError, match="the first row has 'id, type, body'"):
        cells(tmp_path, "id,type,body\n1,text,Hot.\n2,text,Cold.", "text")


def test_only_the_empty_cells_of_a_nameless_column_are_dropped(tmp_path):
    assert cells(tmp_path, ",text,\n0,Hot.,\n", "text") == [{"column 1": "0", "text": "Hot."}]


def test_frames_and_arrow_tables_give_the_same_rows():
    columns = {"Phrase": ["hot dog", None, "red tape"], "rating": [1.5, None, None]}
    frame = pd.DataFrame(columns)
    for table in (frame, frame.convert_dtypes(), frame.set_index("Phrase"), pa.table(columns)):
        rows = read_table(table, ["phrase"], ["rating"])
        assert [(row.line, row["phrase"], row["rating"]) for row in rows] == [
            (1, "hot dog", "1.5"),
            (3, "red tape", ""),
        ]


def test_a_users_copy_of_a_shipped_table_reads_the_same(tmp_path):
    for path in (RESOURCES / "attributes.tsv", RESOURCES / "idioms.tsv"):
        names = list(read_table(path, [])[0].given)
        shipped, copied = (
            [(row.line, row.cells) for row in read_table(each, names, comments=True)]
            for each in (path, shutil.copy(path, tmp_path))
        )
        assert shipped == copied
