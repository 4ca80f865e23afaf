import bz2
import gzip
import lzma

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phrasense import streams
from phrasense.config.corpus import Reading
from phrasense.corpus.inspection import as_conllu
from phrasense.corpus.readers import bnc
from phrasense.corpus.readers.batches import BATCH
from phrasense.corpus.readers.detection import resolve_format
from phrasense.errors import PhrasenseError
from support.formats import FORMS, SAMPLES, read_file

COMPRESSORS = {".gz": gzip.compress, ".bz2": bz2.compress, ".xz": lzma.compress}
LINE_FORMATS = [name for name in SAMPLES if name != "parquet"]


@pytest.fixture
def saved(tmp_path):
    def save(data, name="corpus"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_is_recognised_and_gives_the_same_tokens(name, saved):
    path = saved(SAMPLES[name])
    sentences, skipped = read_file(path)
    assert resolve_format(path, Reading()) == name
    assert [sentence["form"] for sentence in sentences] == FORMS
    assert not skipped


@pytest.mark.parametrize("name", LINE_FORMATS)
def test_compression_and_windows_habits_change_nothing(name, saved):
    clean = read_file(saved(SAMPLES[name]))
    for suffix, compress in COMPRESSORS.items():
        assert read_file(saved(compress(SAMPLES[name]), f"corpus{suffix}")) == clean
    assert read_file(saved(SAMPLES[name].replace(b"\n", b"\r\n"))) == clean
    utf8 = SAMPLES[name].replace(b"caf\xe9", "café".encode())
    assert read_file(saved(b"\xef\xbb\xbf" + utf8), encoding="utf-8") == clean


@pytest.mark.parametrize("name", ["pukwac", "ukwac", "conllu", "text"])
def test_block_boundaries_change_nothing(name, saved, monkeypatch):
    path = saved((SAMPLES[name] + b"\n") * 5)
    whole = read_file(path)
    monkeypatch.setattr(streams, "BLOCK_CHARACTERS", 37)
    assert read_file(path) == whole


def test_annotation_is_kept(saved):
    ukwac, pukwac, tagged = (
        read_file(saved(SAMPLES[name]))[0] for name in ("ukwac", "pukwac", "bnc")
    )
    for sentences in (ukwac, pukwac, tagged):
        assert sentences[0]["lemma"] == ["the", "café", "be", "warm", "."]
    assert ukwac[0]["tag"] == pukwac[0]["tag"] == ["DT", "NN", "VBD", "JJ", "SENT"]
    assert tagged[0]["tag"][3] == "AJ0"
    assert pukwac[0]["head"] == [2, 3, 0, 3, 3]
    assert pukwac[0]["document"] != pukwac[1]["document"]
    assert ukwac[0]["head"] is None


def test_odd_bytes_stay_inside_a_wacky_token(saved):
    sentences, _ = read_file(saved(SAMPLES["pukwac"].replace(b"warm\twarm", b"a\x85b\xa0c\twarm")))
    assert sentences[0]["form"][3] == "a…b\xa0c"


@pytest.mark.parametrize(
    ("name", "old", "new", "line", "problem"),
    [
        ("pukwac", b"was\tbe\t", b"was\t", 5, "6 tab-separated columns"),
        ("pukwac", b"3\t0\tROOT", b"3\t4\tROOT", 3, "don't form a tree"),
        ("pukwac", b"3\t0\tROOT", b"3\t9\tROOT", 3, "don't form a tree"),
        ("conllu", b"4\twarm", b"7\twarm", 8, "not numbered"),
        ("conllu", b"\tdet\t_\t_", b"", 3, "where CoNLL-U has 10"),
        ("jsonl", b'warm."}', b"warm", 1, "not a JSON object"),
        ("text", "é".encode(), b"\xe9", 1, "set corpus.encoding"),
    ],
)
def test_a_malformed_sentence_is_listed_and_the_rest_read(name, old, new, line, problem, saved):
    sentences, (skipped,) = read_file(saved(SAMPLES[name].replace(old, new)), format=name)
    assert [sentence["form"] for sentence in sentences] == FORMS[1:]
    assert skipped["line"] == line
    assert problem in skipped["problem"]


def test_a_long_sentence_is_listed(saved):
    sentences, (skipped,) = read_file(saved(SAMPLES["text"]), max_sentence_tokens=5)
    assert len(sentences) == 1
    assert skipped == {"line": 2, "problem": "longer than corpus.max_sentence_tokens"}


def test_the_wrong_format_is_named(saved):
    with pytest.raises(PhrasenseError, match="looks like ukwac, not pukwac"):
        read_file(saved(SAMPLES["ukwac"]), format="pukwac")


@pytest.mark.parametrize("suffix", COMPRESSORS)
def test_a_truncated_archive_is_named(suffix, saved):
    with pytest.raises(PhrasenseError, match=f"corpus{suffix} is a truncated archive"):
        read_file(saved(COMPRESSORS[suffix](SAMPLES["text"])[:-12], f"corpus{suffix}"))


def test_no_entity_is_expanded(saved):
    declared = b'<!DOCTYPE bncDoc [<!ENTITY place "Leeds">]>' + SAMPLES["bnc"]
    with pytest.raises(PhrasenseError, match="line 1: the entity 'place' is not expanded"):
        read_file(saved(declared))


def test_limits_are_refused(saved):
    with pytest.raises(PhrasenseError, match="nested over"):
        read_file(saved(b"<bncDoc>" + b"<div>" * bnc.MAX_DEPTH))
    with pytest.raises(PhrasenseError, match="line 2: the line has over"):
        read_file(saved(b"Short.\n" + b"a" * (streams.MAX_LINE_CHARACTERS + 1)))


EDITS = st.lists(
    st.tuples(
        st.floats(0, 1),
        st.integers(0, 30),
        st.binary(max_size=4) | st.sampled_from([b"\t", b"\n", b"\n\n", b"<s>", b"</s>", b"7"]),
    ),
    min_size=1,
    max_size=4,
)


@pytest.mark.parametrize(
    ("name", "suffix"), [(name, "") for name in SAMPLES] + [("text", each) for each in COMPRESSORS]
)
@settings(max_examples=120)
@given(edits=EDITS, named=st.booleans())
def test_damaged_input_gives_a_result_or_a_clear_error(name, suffix, edits, named, saved):
    data = COMPRESSORS.get(suffix, bytes)(SAMPLES[name])
    for place, removed, added in edits:
        start = int(place * len(data))
        data = data[:start] + added + data[start + removed :]
    path = saved(data, f"corpus{suffix}")
    try:
        sentences, skipped = read_file(path, format=name if named else "auto")
    except PhrasenseError as error:
        assert str(path) in str(error)
        return
    assert all(row["line"] >= 1 and row["problem"] for row in skipped)
    blocks = list(as_conllu(pa.Table.from_pylist(sentences, schema=BATCH), 1))
    for sentence, block in zip(sentences, blocks, strict=True):
        assert len(block.split("\n")) == len(sentence["form"]) + 4 > 4
