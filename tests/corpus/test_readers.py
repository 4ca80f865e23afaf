import bz2
import gzip
import json
import lzma
import re
from pathlib import Path

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phrasense.corpus.inspection import as_conllu
from phrasense.corpus.readers import bnc, nltk_prose
from phrasense.corpus.readers.batches import BATCH
from phrasense.corpus.readers.detection import resolve_format
from phrasense.errors import PhrasenseError
from phrasense.files import streams
from phrasense.files.downloads import PROSE_CORPORA, nltk_corpus
from phrasense.run.config.corpus import Reading
from support.formats import FORMS, SAMPLES, read_file, tabbed

COMPRESSORS = {".gz": gzip.compress, ".bz2": bz2.compress, ".xz": lzma.compress}
LINE_FORMATS = [name for name in SAMPLES if name not in ("parquet", "xlsx")]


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


@pytest.mark.parametrize("name", ["pukwac", "ukwac", "conllu", "text", "json", "csv"])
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


def test_be_is_taken_from_its_tag(saved):
    data = SAMPLES["pukwac"].replace(b"was\tbe\tVBD", b"are\tare\tVBP")
    batch = pa.Table.from_pylist(read_file(saved(data))[0], schema=BATCH)
    assert "3\tare\tbe\tAUX\tVBP\t_\t4\tcop" in next(as_conllu(batch, 1))


def test_ten_columns_from_spacy_are_converted(saved):
    rows = "1 Soup soup NOUN _ _ 2 nsubj _ _\n2 is be AUX _ _ 0 ROOT _ _\n"
    rows += "3 hot hot ADJ _ _ 2 acomp _ _"
    batch = pa.Table.from_pylist(read_file(saved(tabbed(rows).encode()))[0], schema=BATCH)
    tree = [line.split("\t")[6:8] for line in next(as_conllu(batch, 1)).splitlines()[2:5]]
    assert tree == [["3", "nsubj"], ["3", "cop"], ["0", "root"]]


CASES = Path(__file__).with_name("reader_cases.jsonl").read_text().splitlines()


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in CASES], ids=lambda case: case["name"]
)
def test_reported_faults(case, saved):
    path = saved(case["input"].encode(), case["name"])
    if path.suffix in (".vtt", ".rtf", ".conll", ".conllup"):
        with pytest.raises(PhrasenseError, match="subtitles|RTF|CoNLL"):
            read_file(path)
    else:
        assert [" ".join(row["form"]) for row in read_file(path)[0]] == case["expected"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("%PDF-1.7\n1 0 obj", "PDF"),
        ("{\\rtf1\\ansi Hot.}", "RTF"),
        ("<!-- saved -->\n<html><body>Hot.</body></html>", "HTML"),
        ('<TEI xmlns="x"><text><p>Hot.</p></text></TEI>', "XML"),
        ("<doc>\n<title>Hot.</title>\n</doc>", "XML"),
        ("1\n00:00:01,000 --> 00:00:03,000\nHot.\n", "subtitles"),
        ("PK\x03\x04 word/document.xml", "DOCX"),
        ("The DT B-NP\nsoup NN I-NP\n. . O\n", "a tagged word a line"),
        ("id\tbody\n1\tHot soup.\n", "a table without a 'text' column"),
    ],
)
def test_other_formats_are_refused_by_name_whatever_their_suffix(text, named, saved):
    with pytest.raises(PhrasenseError, match=named):
        read_file(saved(text.encode(), "corpus.txt"))


@pytest.mark.parametrize(
    "text",
    ["Images, text, and sound.", "[1] Notes.", "<p>Hot.</p>", "<3 it", "\tIndented.\n\tToo."],
)
def test_prose_is_not_taken_for_another_format(text, saved):
    assert resolve_format(saved(text.encode()), Reading()) == "text"


def test_a_licence_is_dropped_wherever_blocks_end(saved, monkeypatch):
    monkeypatch.setattr(streams, "BLOCK_CHARACTERS", 20)
    text = "Project Gutenberg\n\n*** START OF THE PROJECT GUTENBERG EBOOK A ***\n\nHot.\n\n"
    text += "*** END OF THE PROJECT GUTENBERG EBOOK A ***\n\n" + "Terms apply.\n\n" * 9
    assert [row["text"] for row in read_file(saved(text.encode()))[0]] == ["Hot."]


@pytest.mark.slow
@pytest.mark.parametrize("name", PROSE_CORPORA)
def test_the_default_corpus_has_the_files_that_nltk_lists(name):
    import nltk.corpus

    found = [each.id for each in nltk_prose.documents(nltk_corpus(name), Reading())]
    assert found == [f"{name}/{file}" for file in getattr(nltk.corpus, name).fileids()]


def test_the_default_corpus_has_no_mojibake():
    for name in ("abc", "state_union", "inaugural", "webtext"):
        text = "".join(each.text for each in nltk_prose.documents(nltk_corpus(name), Reading()))
        assert not re.search("Â|â€|â&|¡[X¦§¨]", text)


def test_odd_bytes_stay_inside_a_wacky_token(saved):
    sentences, _ = read_file(saved(SAMPLES["pukwac"].replace(b"warm\twarm", b"a\x85b\xa0c\twarm")))
    assert sentences[0]["form"][3] == "a…b\xa0c"


@pytest.mark.parametrize(
    ("name", "old", "new", "line", "problem"),
    [
        ("pukwac", b"was\tbe\t", b"was\t", 5, "6 tab-separated columns"),
        ("pukwac", b"3\t0\tROOT", b"3\t4\tROOT", 3, "don't form a tree"),
        ("pukwac", b"3\t0\tROOT", b"3\t9\tROOT", 3, "don't form a tree"),
        ("pukwac", b"warm\twarm", b"\twarm", 3, "a token is empty"),
        ("conllu", b"\tnsubj", b"\tSBJ", 3, "not those of Universal Dependencies"),
        ("conllu", b"\tNOUN", b"\tNN", 3, "not those of Universal Dependencies"),
        ("csv", b'warm."', b"warm.", 2, "a quote is not closed"),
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
@settings(max_examples=60)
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
