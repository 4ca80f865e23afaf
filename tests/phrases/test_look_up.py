"""A query reads part of a large corpus, and gets the sample that a scan of all of it gives."""

import random

import pytest

from phrasense.corpus import word_index
from phrasense.corpus.shards import read_shard
from phrasense.corpus.word_index import IndexedCorpus
from phrasense.phrases.collection import collect, look_up
from phrasense.run.config.idioms import Collection
from phrasense.run.schemas.corpus import SENTENCES
from phrasense.words.context_words import ContextWords, choose_context_words
from phrasense.words.vocabulary import count_words

PHRASES = ["hot dog", "cold feet", "red tape"]
# The second has the words of a phrase without the phrase, so that a first draw falls short.
OPENINGS = {"a hot dog": 2, "feet were never cold": 6, "cold feet": 1, "hot soup": 1, "a dog": 1}
OTHERS = ["mustard", "wedding", "snow", "bread", "fire", "street", "winter", "market"]
SETTINGS = Collection(max_sentences=60, max_word_sentences=40)


def written(folder, seed):
    rng, shards = random.Random(seed), []
    for number in range(3):
        openings = rng.choices(list(OPENINGS), list(OPENINGS.values()), k=600)
        rows = [
            {
                "document": row // 3,
                "hash": rng.getrandbits(64),
                "form": [*opening.split(), "with", *rng.choices(OTHERS, k=4)],
            }
            for row, opening in enumerate(openings)
        ]
        shards.append(folder / f"results/corpus/text/shards/{number}.parquet")
        SENTENCES.write(shards[-1], rows)
    return shards


@pytest.mark.parametrize("seed", range(3))
def test_growing_draws_give_the_scans_sample_and_about_its_count(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(word_index, "_FEWEST_TRIED", 1)
    monkeypatch.setattr(word_index, "_SENTENCES_AT_ONCE", 500)
    monkeypatch.setattr("phrasense.corpus.shard_index.cache_folder", lambda: tmp_path)
    shards = written(tmp_path, seed)
    tables = list(map(read_shard, shards))
    vocabulary = ContextWords(
        choose_context_words(count_words([table["form"] for table in tables], 1))
    )
    corpus = IndexedCorpus(tmp_path, shards, None)
    candidates, contexts = collect(PHRASES, tables, vocabulary, SETTINGS)

    assert look_up(PHRASES, corpus, vocabulary, SETTINGS, with_words=True)[1] == contexts
    found = look_up(PHRASES, corpus, vocabulary, SETTINGS, with_words=False)[0]
    assert len(found) == 120
    same = ["phrase", "hash", "form", "places", "context"]
    assert found.select(same) == candidates.select(same)
    counted = candidates["candidates"].to_pylist()
    assert found["candidates"].to_pylist() == pytest.approx(counted, rel=0.3)
