import random

import pytest

from phrasense.corpus.word_index import IndexedCorpus, write_index
from phrasense.errors import PhrasenseError
from phrasense.run import layout
from phrasense.run.schemas.corpus import SENTENCES

WORDS = ["the", "Cat", "cats", "dog", *(f"w{n}" for n in range(40))]


def indexed(folder, seed):
    rng, shards, rows = random.Random(seed), [], []
    for number in range(3):
        own = [
            {"document": 0, "hash": rng.getrandbits(64), "form": rng.choices(WORDS, k=6)}
            for _ in range(200)
        ]
        shards.append(folder / f"results/corpus/text/shards/{number}.parquet")
        with SENTENCES.writer(shards[-1]) as writer:
            writer.write_table(SENTENCES.table(own), 16)
        index = layout.locate(folder, layout.WORD_INDEX, source="text", shard=number)
        write_index(SENTENCES.table(own), index)
        rows += own
    return IndexedCorpus(folder, shards, None), rows


def hashes(corpus, wanted):
    return [key for _, table in corpus.read(wanted) for key in table["hash"].to_pylist()]


@pytest.mark.parametrize("seed", range(3))
def test_it_gives_just_the_sentences_that_a_plain_search_does(tmp_path, seed):
    corpus, rows = indexed(tmp_path, seed)
    cats = [row for row in rows if {"Cat", "cats"} & set(row["form"])]
    forms = frozenset(["cat", "cats"])
    both = [row["hash"] for row in cats if "dog" in row["form"]]
    assert both and hashes(corpus, corpus.with_all([[forms, frozenset(["dog"])]])) == both
    (draw,), sample = corpus.draw([[[forms]]], 10)
    assert draw.total == len(cats)
    assert sorted(hashes(corpus, sample)) == sorted(row["hash"] for row in cats)[:10]
    assert not hashes(corpus, corpus.draw([[[frozenset(["absent"])]]], 10)[1])


def test_a_damaged_index_is_named(tmp_path):
    corpus, _ = indexed(tmp_path, 0)
    (tmp_path / "results/index/text/1.npy").write_bytes(b"junk")
    with pytest.raises(PhrasenseError, match=r"text/1.npy can't be read"):
        corpus.with_all([[frozenset(["dog"])]])
