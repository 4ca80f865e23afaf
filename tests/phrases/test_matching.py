"""Phrases are found by lemmas and dependencies, with the real parser."""

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from phrasense.config.corpus import Parser
from phrasense.config.idioms import Collection, Modelling
from phrasense.english.tokens import tokenize
from phrasense.idioms.background import sample_background
from phrasense.idioms.discovery import common_pairs
from phrasense.idioms.judging import Material, Model
from phrasense.idioms.senses import fit_word_senses
from phrasense.phrases.collection import collect
from phrasense.phrases.phrase import analyse, normal_phrase, phrase_problem
from phrasense.phrases.usages import confirmed_usages, given_usages
from phrasense.schemas.corpus import DUPLICATES, SENTENCES
from phrasense.schemas.idioms import MODELS
from phrasense.words.context_words import Vocabulary, build_vocabulary, corpus_vocabulary
from phrasense.words.contexts import context_counts
from phrasense.words.text import Text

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
VOCABULARY = Vocabulary(
    build_vocabulary(
        lambda: [Text(pa.table({"form": [tokenize(" ".join(CORPUS))], "document": [0]}))], False
    )
)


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


def test_inflected_and_passive_uses_are_found_and_chance_neighbours_are_not(shard, tmp_path):
    candidates, _ = collect(PHRASES, [shard], None, VOCABULARY, Collection())
    assert not {CORPUS[1], CORPUS[7]} & set(candidates["text"].to_pylist())
    usages = confirmed_usages(candidates, Parser(), tmp_path).to_pylist()
    assert {(row["match"], row["frequency"]) for row in usages} == {
        ("hot dogs", 2),
        ("hot dog", 2),
        ("spilled the beans", 2),
        ("beans were spilled", 2),
        ("in the bag", 1),
        ("let the cat out of the bag", 1),
    }


def test_contexts_lack_the_targets_and_a_words_contexts_lack_the_phrase(shard):
    candidates, contexts = collect(["hot dog"], [shard], None, VOCABULARY, Collection())
    assert "mustard" in words_of(candidates["context"])
    assert not {"hot", "dog", "dogs"} & words_of(candidates["context"])
    assert contexts["word"].to_pylist() == ["dog", "dog", "hot", "hot"]
    assert {"barked", "postman", "soup"} <= words_of(contexts["context"])
    assert not {"mustard", "stand"} & words_of(contexts["context"])


def test_the_capped_sample_does_not_depend_on_the_shards(shard, tmp_path):
    settings = Collection(max_sentences=1, max_word_sentences=1)
    whole = collect(PHRASES, [shard], None, VOCABULARY, settings)
    pieces = [write_shard(tmp_path, "1", range(2, 10)), write_shard(tmp_path, "2", range(2))]
    assert collect(PHRASES, pieces, None, VOCABULARY, settings) == whole
    hot_dogs = [row for row in whole[0].to_pylist() if row["phrase"] == "hot dog"]
    assert [row["candidates"] for row in hot_dogs] == [2]


def test_duplicates_are_left_out(shard, tmp_path):
    DUPLICATES.write(listed := tmp_path / "duplicates.parquet", [{"shard": "text/0", "row": 8}])
    assert not len(collect(["in the bag"], [shard], listed, VOCABULARY, Collection())[0])


def test_discovery_counts_singular_and_plural_together(shard):
    assert common_pairs([shard], None, 1) == ["hot dog"]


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


@pytest.mark.parametrize(
    "texts",
    [
        [],
        ["It is."],
        ["Hot dog.", "A hot dog!", "Hot.", "Dog."],
        ["Hot dog.", "A hot dog!", "Hot soup.", "Dog bark."],
    ],
)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_nearly_empty_corpus_gives_a_number_or_a_reason(tmp_path, texts):
    shards = [tmp_path / "text/shards/0.parquet"]
    rows = [
        {"id": f"text:{n}", "document": n, "hash": n, "text": text, "form": tokenize(text)}
        for n, text in enumerate(texts)
    ]
    SENTENCES.write(shards[0], rows)
    settings = Modelling(min_sentences=1, sweeps=8)
    vocabulary = Vocabulary(corpus_vocabulary(shards, None))
    assert len(common_pairs(shards, None, 5)) <= 2
    candidates, contexts = collect(["hot dog"], shards, None, vocabulary, settings)
    material = Material(
        vocabulary,
        sample_background(shards, None, vocabulary, settings.window, 10),
        fit_word_senses(contexts, vocabulary, "grounded", settings, 0),
        confirmed_usages(candidates, Parser(), tmp_path),
    )
    for name in MODELS[:3]:
        model = Model(name, material, settings, 0, None)
        described, (judged,) = model.describe("hot dog")[0], model.judge("hot dog", ["Hot dogs?"])
        if "Hot soup." in texts:
            assert 0 < described["kappa"] < 1
            assert 0 < judged["literal"] < 1
        else:
            assert "too few" in described["reason"]
            assert "too few" in judged["reason"]
