"""Users' phrase lists and gold tables."""

import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from phrasense.errors import PhrasenseError
from phrasense.idioms.user_tables import (
    MAX_PHRASES,
    phrase_list,
    read_phrases,
    read_ratings_gold,
    read_usage_gold,
)
from phrasense.run.config.idioms import RatingsGold, UsageGold


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return str(tmp_path / name)

    return save


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.txt", "# mine\nHot Dog\n\nred tape\nhot  dog\n"),
        ("list.txt", "phrase\nhot dog\nred tape"),
        ("list.csv", "\ufeffMy idioms;\r\nKind;Phrase\r\nfood;hot dog\r\n;\r\nlaw;Red Tape\r\n"),
    ],
)
def test_phrase_lists(saved, name, text):
    assert read_phrases(saved(name, text)) == ["hot dog", "red tape"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("phrase\nhot dog\ndog\n", "line 3: a phrase has 2 to"), ("idiom\nhot dog\n", "no header")],
)
def test_bad_phrase_lists(saved, text, message):
    with pytest.raises(PhrasenseError, match=message):
        read_phrases(saved("list.tsv", text))


def test_usage_tables_take_their_own_columns_and_labels_in_every_format(saved, tmp_path):
    records = [{"mwe": "Hot Dog", "text": "A, b.", "y": 1}, {"mwe": "hot dog", "text": "C", "y": 0}]
    pq.write_table(pa.Table.from_pylist(records), tmp_path / "usage.parquet")
    for path in (
        saved("usage.csv", 'mwe,text,y\nHot Dog,"A, b.",1\nhot dog,C,0\n'),
        saved("usage.jsonl", "\n".join(map(json.dumps, records))),
        str(tmp_path / "usage.parquet"),
    ):
        gold = UsageGold(
            path=path, phrase="mwe", sentence="text", label="y", literal=1, idiomatic=0
        )
        assert read_usage_gold(gold) == [
            {"phrase": "hot dog", "sentence": "A, b.", "literal": True},
            {"phrase": "hot dog", "sentence": "C", "literal": False},
        ]


def test_an_unknown_label_is_named_with_its_line(saved):
    path = saved("usage.csv", "phrase,sentence,label\nhot dog,A,Literal\nhot dog,B,figurative\n")
    with pytest.raises(PhrasenseError, match="line 3: the label 'figurative'"):
        read_usage_gold(UsageGold(path=path))


def test_ratings_may_lack_the_words_but_not_disagree(saved):
    text = "phrase,rating,first_word\nhot dog,1.5,\nred wine,4,3\n"
    assert read_ratings_gold(RatingsGold(path=saved("ratings.csv", text))) == [
        {"phrase": "hot dog", "rating": 1.5, "first_word": None, "second_word": None},
        {"phrase": "red wine", "rating": 4, "first_word": 3, "second_word": None},
    ]
    with pytest.raises(PhrasenseError, match="line 4: 'hot dog' has other ratings"):
        read_ratings_gold(RatingsGold(path=saved("ratings.csv", text + "Hot dog,2,\n")))
    with pytest.raises(PhrasenseError, match="noun"):
        read_ratings_gold(RatingsGold(path=saved("ratings.csv", text), second_word="noun"))


def test_a_phrase_is_listed_once():
    origins = {"listed": ["cold feet"], "discovered": ["cold foot", "cold feet", "red wine"]}
    assert phrase_list(origins) == [
        {"phrase": "cold feet", "origin": "listed"},
        {"phrase": "red wine", "origin": "discovered"},
    ]


def test_too_many_phrases_are_refused():
    with pytest.raises(PhrasenseError, match="Split them"):
        phrase_list({"listed": map(str, range(MAX_PHRASES + 1))})
