import pytest

from phrasense.corpus.parsing import universal_trees
from phrasense.errors import PhrasenseError
from phrasense.run.config.parser import Parser
from phrasense.study.attributes.extraction.anchors import may_mention
from phrasense.study.attributes.extraction.paths import read_paths
from phrasense.study.attributes.extraction.patterns import read_patterns
from phrasense.study.attributes.extraction.pseudo_documents import extract, merge
from support.trees import TREES, sentences

NOUNS = ["colour", "size", "speed", "taste", "temperature"]
# Worked out from the sentences and the two files in resources/.
EXPECTED = {
    ("path", "colour", "car", "of", "s:1"),
    ("path", "colour", "red", "predicate", "s:1"),
    ("path", "colour", "green", "predicate", "s:1"),
    ("path", "taste", "bitter", "modifier", "s:2"),
    ("path", "taste", "soup", "have", "s:2"),
    ("path", "speed", "train", "possessor", "s:3"),
    ("path", "speed", "high", "predicate", "s:3"),
    ("path", "size", "small", "in respect of", "s:4"),
    ("path", "temperature", "water", "compound", "s:5"),
    ("path", "temperature", "low", "linking verb", "s:5"),
    ("pattern", "colour", "red", "A1", "s:1"),
    ("pattern", "colour", "car", "N2", "s:1"),
    ("pattern", "taste", "bitter", "A2", "s:2"),
    ("pattern", "taste", "soup", "N4", "s:2"),
    ("pattern", "speed", "train", "N3", "s:3"),
    ("pattern", "size", "small", "A5", "s:4"),
}


def counted(table):
    return extract(universal_trees(table, Parser()), NOUNS, read_paths(), read_patterns())


def summary(counts):
    columns = counts.select(["kind", "attribute_noun", "word", "path", "example"])
    return set(zip(*columns.to_pydict().values(), strict=True))


@pytest.mark.parametrize("scheme", TREES)
def test_every_scheme_gives_the_same_pseudo_documents(scheme):
    assert summary(counted(sentences(scheme))) == EXPECTED


def test_so_does_the_real_parser():
    assert summary(counted(sentences(parsed=False))) == EXPECTED


def test_counts_add_up_however_the_corpus_is_cut():
    table = sentences().take([0, 1, 0, 2, 1, 0])
    whole = counted(table)
    assert merge(counted(table.slice(start, 2)) for start in (4, 0, 2, 6)) == whole
    assert {row["count"] for row in whole.to_pylist() if row["word"] == "car"} == {3}


def test_only_sentences_with_an_attribute_noun_are_chosen():
    chosen = may_mention(sentences(parsed=False), ["speed", "water temperature", "soup size"])
    assert chosen["id"].to_pylist() == ["s:3", "s:5"]


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_paths, "name,target,path\nx,noun,>pobj", "line 2: 'pobj' is not a relation"),
        (read_paths, "name,target,path\nx,verb,>obj", "line 2: the target is 'verb'"),
        (read_patterns, "name,pattern\nx,DT JJ ATTR", "line 2: a pattern needs one ATTR"),
    ],
)
def test_a_mistake_in_a_users_file_is_named(read, text, message, tmp_path):
    (tmp_path / "own.csv").write_text(text)
    with pytest.raises(PhrasenseError, match=message):
        read(tmp_path / "own.csv")
