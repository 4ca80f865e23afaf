import pytest

from phrasense.errors import PhrasenseError
from phrasense.tables import read_table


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
        (b"phrase,rating\ncaf\xe9 noir,1", "line 2: this is not UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, message, tmp_path):
    with pytest.raises(PhrasenseError, match=message):
        read(tmp_path, text)
