"""Phrases are found by lemmas and dependencies, with the real parser."""

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from phrasense.corpus.shards import read_shard
from phrasense.corpus.word_index import IndexedCorpus
from phrasense.english.tokens import tokenize
from phrasense.phrases.collection import collect, look_up, merge
from phrasense.phrases.phrase import analyse, normal_phrase, phrase_problem
from phrasense.phrases.usages import confirmed_usages, given_usages
from phrasense.run.config.idioms import Collection
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.corpus import DUPLICATES, SENTENCES
from phrasense.words.context_words import ContextWords, choose_context_words
from phrasense.words.contexts import context_counts
from phrasense.words.vocabulary import count_words

CORPUS = [
    "We ate hot dogs with mustard.",
    "Hot, dog-tired and hungry, we went home.",
    "A hot dog stand opened downtown.",
    "The dog barked at the postman.",
    "The soup was hot.",
    "She spilled the beans about the merger.",
    "The beans were spilled by a clerk.",
    "He spilled coffee and beans fell.",
    "The victory is in the bag.",
    "He let the cat out of the bag yesterday.",
]
PHRASES = ["hot dog", "spill the beans", "in the bag", "let the cat out of the bag"]
VOCABULARY = ContextWords(choose_context_words(count_words([pa.array(map(tokenize, CORPUS))], 1)))


def write_shard(folder, name, numbers):
    path = folder / "text" / "shards" / f"{name}.parquet"
    rows = (
        {"id": f"text:{n}", "document": n, "hash": n * 7 % 11, "text": CORPUS[n]}
        | {"form": tokenize(CORPUS[n])}
        for n in numbers
    )
    SENTENCES.write(path, rows)
    return path


@pytest.fixture
def shard(tmp_path):
    return write_shard(tmp_path, "0", range(len(CORPUS)))


def words_of(contexts):
    counts = context_counts(contexts, len(VOCABULARY.words))
    return {VOCABULARY.words[number] for number in counts.indices}


def test_inflected_and_passive_uses_are_found_and_chance_neighbours_are_not(shard):
    candidates, _ = collect(PHRASES, [read_shard(shard)], VOCABULARY, Collection())
    assert not {CORPUS[1], CORPUS[7]} & set(candidates["text"].to_pylist())
    usages = confirmed_usages(candidates, Parser()).to_pylist()
    assert {(row["match"], row["frequency"]) for row in usages} == {
        ("hot dogs", 2),
        ("hot dog", 2),
        ("spilled the beans", 2),
        ("beans were spilled", 2),
        ("in the bag", 1),
        ("let the cat out of the bag", 1),
    }


def test_contexts_lack_the_targets_and_a_words_contexts_lack_the_phrase(shard):
    candidates, contexts = collect(["hot dog"], [read_shard(shard)], VOCABULARY, Collection())
    assert "mustard" in words_of(candidates["context"])
    assert not {"hot", "dog", "dogs"} & words_of(candidates["context"])
    assert contexts["word"].to_pylist() == ["dog", "dog", "hot", "hot"]
    assert {"barked", "postman", "soup"} <= words_of(contexts["context"])
    assert not {"mustard", "stand"} & words_of(contexts["context"])


def test_the_capped_sample_does_not_depend_on_the_shards(shard, tmp_path):
    settings = Collection(max_sentences=1, max_word_sentences=1)
    whole = collect(PHRASES, [read_shard(shard)], VOCABULARY, settings)
    pieces = [write_shard(tmp_path, "1", range(2, 10)), write_shard(tmp_path, "2", range(2))]
    parts = [collect(PHRASES, [read_shard(piece)], VOCABULARY, settings) for piece in pieces]
    assert merge(PHRASES, parts, settings) == whole
    hot_dogs = [row for row in whole[0].to_pylist() if row["phrase"] == "hot dog"]
    assert [row["candidates"] for row in hot_dogs] == [2]


def test_duplicates_are_left_out(shard, tmp_path):
    DUPLICATES.write(listed := tmp_path / "duplicates.parquet", [{"shard": "text/0", "row": 8}])
    corpus = IndexedCorpus(tmp_path, [shard], listed)
    assert not len(look_up(["in the bag"], corpus, VOCABULARY, Collection(), with_words=False)[0])


@pytest.mark.parametrize("size", [1, 3, 100])
def test_the_index_finds_what_a_scan_does(shard, tmp_path, size):
    settings = Collection(max_sentences=size, max_word_sentences=size)
    corpus = IndexedCorpus(tmp_path, [shard], None)
    scanned = collect(PHRASES, [read_shard(shard)], VOCABULARY, settings)
    candidates = look_up(PHRASES, corpus, VOCABULARY, settings, with_words=False)[0]
    assert candidates == scanned[0]
    assert look_up(PHRASES, corpus, VOCABULARY, settings, with_words=True)[1] == scanned[1]


@pytest.mark.parametrize(
    ("cited", "inflected", "words"),
    [
        ("hot dog", "Hot  Dogs", ["hot", "dog"]),
        ("spill the beans", "spilled the beans", ["spill", "bean"]),
        ("break the ice", "Breaking the ice.", ["break", "ice"]),
        ("pull strings", "pulled strings", ["pull", "string"]),
        ("take place", "took place", ["take", "place"]),
        ("lose your head", "lost one’s head", ["lose", "head"]),
        ("cold feet", "COLD_FOOT", ["cold", "foot"]),
        ("in the bag", "In the Bag", ["bag"]),
    ],
)
def test_inflections_are_the_same_phrase(cited, inflected, words):
    assert analyse(normal_phrase(inflected)).lemmas == analyse(cited).lemmas
    assert analyse(cited).words == words


@pytest.mark.parametrize(
    ("sentence", "departures"),
    [
        ("They dropped the ball on taxes.", []),
        ("He dropped a ball.", ["determiner"]),
        ("He dropped the heavy balls.", ["modifier", "number"]),
        ("The ball was dropped.", ["passive"]),
        ("He dropped the ball bearing.", ["continued"]),
        ("To “drop the ball” is to fail.", ["quoted"]),
        ("They sang Drop The Ball.", ["name"]),
        ("The ball that he dropped.", ["modifier"]),
        ("The ball is red.", None),
    ],
)
def test_the_form_of_a_given_use(sentence, departures):
    found = given_usages("drop the ball", [sentence], VOCABULARY, 3)["departures"].to_pylist()
    assert found == ([] if departures is None else [departures])


_WORDS = st.sampled_from(["hot", "Dogs", "the", "in", "'s", "-", "was", "spilled", "(", "İ", "\n"])
_TEXTS = st.lists(_WORDS | st.text(max_size=3), max_size=7).map(" ".join)


@given(_TEXTS, _TEXTS, _TEXTS)
def test_any_phrase_is_refused_or_found_where_it_stands(phrase, before, after):
    phrase = normal_phrase(phrase)
    assert normal_phrase(phrase) == phrase
    # Brackets and slashes are notation, and so are not looked for.
    if not phrase_problem(phrase) and not set(phrase) & set(")]/"):
        sentence = f"{before} {phrase} {after}"
        (usage,) = given_usages(phrase, [sentence], VOCABULARY, 3).to_pylist()
        assert usage["match"] in sentence
