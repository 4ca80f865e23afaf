import random
import shutil

import pytest

from phrasense.corpus.shards import read_shard
from phrasense.corpus.word_index import IndexedCorpus
from phrasense.errors import PhrasenseError
from phrasense.run.folder import Run
from phrasense.run.schemas.corpus import PARTS
from support.indexed import indexed_files, indexed_records

WORDS = ["the", "Cat", "cats", "dog", *(f"w{n}" for n in range(40))]
CAT, DOG = frozenset(["cat", "cats"]), frozenset(["dog"])


def opened(folder):
    return IndexedCorpus.of(Run.finished(folder, "index"))


def random_corpus(folder, seed, **settings):
    """Most sentences are there several times."""
    rng = random.Random(seed)
    sentences = [" ".join(rng.choices(WORDS, k=6)) + "." for _ in range(200)]
    records = [
        {"text": "\n\n".join(rng.choices(sentences, k=20)), "Year": 1990 + n % 3} for n in range(40)
    ]
    corpus = opened(indexed_records(folder, records, shard_tokens=2_000, **settings))
    return corpus, [row for shard in corpus.shards for row in read_shard(shard).to_pylist()]


def read(corpus, wanted, column="id"):
    tables = (corpus.read(number, rows, [column]) for number, rows in enumerate(wanted))
    return [cell for table in tables for cell in table[column].to_pylist()]


def has(row, *words):
    return all(forms & {token.lower() for token in row["form"]} for forms in words)


@pytest.mark.parametrize("seed", range(3))
def test_it_finds_and_samples_as_a_plain_scan_does(tmp_path, seed):
    corpus, rows = random_corpus(tmp_path, seed)
    both = [row["id"] for row in rows if has(row, CAT, DOG)]
    assert both and read(corpus, corpus.with_all([[CAT, DOG]])) == both

    cats = [row["hash"] for row in rows if has(row, CAT)]
    total, sample = corpus.sample([[CAT]], 10)
    assert total == len(cats) > len(set(cats))
    assert sorted(read(corpus, sample, "hash")) == sorted(set(cats))[:10]

    total, sample = corpus.sample([[CAT]], 3, lambda tokens: "dog" in tokens)
    assert total == len(both)
    dogs = {row["hash"] for row in rows if has(row, CAT, DOG)}
    assert sorted(read(corpus, sample, "hash")) == sorted(dogs)[:3]
    assert not read(corpus, corpus.sample([[frozenset(["absent"])]], 10)[1])


def test_a_part_has_its_own_documents_even_across_shards(tmp_path):
    corpus, rows = random_corpus(tmp_path, 0)
    part = corpus.within({"year": ["1990", "*2"]})
    own = [row for row in rows if (row["document"] - 1) % 3 != 1]
    assert read(part, part.with_all([[DOG]])) == [row["id"] for row in own if has(row, DOG)]
    assert part.frequencies(["dog"]) == {"dog": sum(row["form"].count("dog") for row in own)}
    assert part.documents("year").words.tolist() == [120 * (n % 3 != 1) for n in range(40)]


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ({"author": "x"}, "no column 'author'. They have source, .*year"),
        ({"year": "1890"}, "No document has '1890' as its year. The values are '1990', '1991'"),
    ],
)
def test_a_part_that_is_not_there_is_named(tmp_path, where, message):
    with pytest.raises(PhrasenseError, match=message):
        random_corpus(tmp_path, 0)[0].within(where)


def test_duplicates_are_left_out_with_or_without_a_stored_index(tmp_path, monkeypatch):
    corpus, rows = random_corpus(tmp_path, 0, drop_duplicates=True)
    firsts = {row["hash"]: row["id"] for row in reversed(rows) if has(row, DOG)}
    assert set(read(corpus, corpus.with_all([[DOG]]))) == set(firsts.values())

    monkeypatch.setattr("phrasense.corpus.shard_index.cache_folder", lambda: tmp_path / "cache")
    shutil.rmtree(Run.finished(tmp_path, "index").tables / "results/index")
    corpus = opened(tmp_path)
    assert set(read(corpus, corpus.with_all([[DOG]]))) == set(firsts.values())
    assert len(list((tmp_path / "cache/indexes").iterdir())) == len(corpus.shards)


def test_a_damaged_index_is_named(tmp_path):
    corpus, _ = random_corpus(tmp_path, 0)
    (tmp_path / "results/index/s0/00001.arrow").write_bytes(b"junk")
    with pytest.raises(PhrasenseError, match=r"s0/00001.arrow can't be read"):
        corpus.with_all([[DOG]])


def parts(folder, name, text):
    (folder / name).write_text(text)
    index = opened(indexed_files(folder, [folder / name])).index(0)
    return " ".join(PARTS[part] or "-" for part in index.parts)


def test_a_part_of_speech_is_guessed_from_the_neighbours(tmp_path):
    found = parts(tmp_path, "a.txt", "They will light the fire. She saw a light in the dark room.")
    assert found == "- - VERB - NOUN - - VERB - NOUN - - ADJ NOUN -"


def test_a_corpus_keeps_its_own_tags(tmp_path):
    tokens = [("can", "AUX"), ("be", "AUX"), ("the", "ADJ"), ("Ann", "PROPN"), ("house", "_")]
    lines = (f"{n}\t{w}\t{w}\t{tag}\t_\t_\t_\t_\t_\t_\n" for n, (w, tag) in enumerate(tokens, 1))
    assert parts(tmp_path, "a.conllu", "".join(lines) + "\n") == "- VERB ADJ NOUN NOUN"
