import csv
import gzip
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phrasense.errors import PhrasenseError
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
