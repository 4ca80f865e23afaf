"""Idioms are found without a list, from counts and contexts."""

import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from phrasense.corpus.sharding import sentence_hashes
from phrasense.english.tokens import tokenize
from phrasense.idioms.discovery import sequences
from phrasense.idioms.discovery.citation import Excerpt, cite
from phrasense.idioms.discovery.ranking import discoveries
from phrasense.idioms.discovery.sequences import (
    DETERMINERS,
    JOINERS,
    Parts,
    add_up,
    count_sequences,
)
from phrasense.idioms.discovery.shortlist import shortlist
from phrasense.idioms.discovery.uses import sample_uses
from phrasense.words import cooccurrence
from phrasense.words.context_words import ContextWords, choose_context_words
from phrasense.words.space import word_space, word_vectors
from phrasense.words.vocabulary import count_words

TOPICS = {
    "kitchen": "soup bean pot stove onion spoon oven bowl rice pepper",
    "farm": "horse barn hay cow fence plough saddle goat stable dark",
    "court": "judge jury trial lawyer verdict witness appeal statute crime evidence",
    "market": "profit merger investor share bank dividend loan tax price debt",
}


def shard(texts, documents=None):
    forms = pa.array(map(tokenize, texts), pa.list_(pa.string()))
    documents = pa.array(documents or range(len(texts)), pa.int64())
    text = pa.array(texts, pa.string())
    return pa.table(
        {"form": forms, "document": documents, "text": text, "hash": sentence_hashes(forms)}
    )


def counted(table, words):
    parts = zip(*Parts.of(table["key"].to_numpy()), strict=True)
    texts = (filter(None, [words[a], JOINERS[j], DETERMINERS[d], words[b]]) for a, j, d, b in parts)
    return dict(zip(map(" ".join, texts), table["count"].to_pylist(), strict=True))


def discovered(texts, shards=1, literal=None):
    parts = [
        shard(texts).take(pa.array(range(n, len(texts), shards), "int64")) for n in range(shards)
    ]
    vocabulary = count_words([part["form"] for part in parts], 1)
    column, words = vocabulary["word"], vocabulary["word"].to_pylist()
    near = (cooccurrence.count_cooccurrences(part["form"], column) for part in parts)
    space = word_space(column, cooccurrence.add_up(near, len(words)))
    context_words = ContextWords(choose_context_words(vocabulary, space))
    counts = add_up(count_sequences(part, words) for part in parts)
    best = shortlist(counts, vocabulary, context_words, word_vectors(space["vector"]))
    uses = pa.concat_tables(sample_uses(part, best, words, context_words) for part in parts)
    return discoveries(best, uses, context_words, literal)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Red tape.", ["red tape"]),
        ("She lost her temper", ["lost one's temper"]),
        ("a tip of an iceberg", ["tip of a iceberg", "of a iceberg"]),
        ("It was in New York", []),
        ("red, tape", []),
        ("blood-red tape", []),
    ],
)
def test_sequences_are_of_words_in_lower_case(text, expected):
    table = shard([text])
    words = count_words([table["form"]], 1)["word"].to_pylist()
    assert counted(count_sequences(table, words), words) == dict.fromkeys(expected, 1)


WORDS = ["red", "tape", "of", "the", "and"]


@given(
    st.lists(st.lists(st.sampled_from([*WORDS, ","]), min_size=1), min_size=1), st.integers(0, 5)
)
def test_counts_are_those_of_a_plain_loop_however_the_corpus_is_split(sentences, cut):
    expected = Counter(
        " ".join(own[start:end])
        for own in sentences
        for start in range(len(own))
        for end in range(start + 2, len(own) + 1)
        if own[start] in ("red", "tape", "of") and own[end - 1] in ("red", "tape")
        if " ".join(own[start + 1 : end - 1]) in ("", "of", "and", "the", "of the", "and the")
    )
    texts = list(map(" ".join, sentences))
    parts = (count_sequences(shard(own), WORDS) for own in (texts[:cut], texts[cut:]))
    assert counted(add_up(parts), WORDS) == expected


def test_repeats_within_a_document_make_one_passage():
    (row,) = count_sequences(shard(["red tape"] * 3, [0, 0, 1]), WORDS).to_pylist()
    assert (row["count"], row["passages"]) == (3, 2)


def test_the_rarest_sequences_are_forgotten_past_the_cap(monkeypatch):
    monkeypatch.setattr(sequences, "MOST_SEQUENCES", 2)
    texts = ["red tape"] * 3 + ["tape red"] * 2 + ["red red", "tape tape"]
    kept = add_up([count_sequences(shard(texts), WORDS)])
    assert counted(kept, WORDS) == {"red tape": 3, "tape red": 2}


@pytest.mark.parametrize(
    ("uses", "verbal", "expected"),
    [
        (
            ["it|stood the test|of time .", "to|stand the test|of time and"],
            True,
            "stand the test of time",
        ),
        (["he turned a|blind eye|.", "turns a|blind eye|when"], False, "turn a blind eye"),
        (["she|lost her temper|.", "he|loses his temper|at"], True, "lose one's temper"),
        (["came|in the wake|of the", "|in the wake|of a"], False, "in the wake of"),
        (["a|melting pot|.", "the|melting pot|was"], True, "melting pot"),
        (["two|red herrings|.", "the|red herrings|are", "a|red herring|"], False, "red herring"),
    ],
)
def test_a_candidate_is_cited_as_in_a_dictionary(uses, verbal, expected):
    split = [Excerpt(*map(str.split, use.split("|")), use) for use in uses]
    assert cite(split, verbal).phrase == expected


@pytest.fixture(scope="module")
def planted():
    """Two idioms stray into every topic but their own. Two plain phrases stay at home."""
    rng = random.Random(0)

    def sentence(topic, inside=None):
        words = rng.sample(TOPICS[topic].split(), 6)
        return ", ".join([*words[:3], *[inside] * bool(inside), *words[3:]]) + "."

    # The commonest words are no one's context, so the topics' words must be rarer than others.
    fillers = ["".join(rng.choices("bkmptvz", k=5)) for _ in range(70)]
    texts = [", ".join(rng.choices(fillers, k=20)) for _ in range(1_000)]
    texts += [sentence(topic) for topic in TOPICS for _ in range(150)]
    for _ in range(10):
        for verb in ("spilled", "spills"):
            texts.append(sentence(rng.choice(["court", "market"]), f"{verb} the beans"))
        texts.append(sentence(rng.choice(["court", "market", "kitchen"]), "dark horse"))
        texts += [sentence("kitchen", "stirred the soup") for _ in range(3)]
        texts += [sentence("farm", "old barn") for _ in range(3)]
        texts += [sentence("court", "New Market") for _ in range(3)]
    return texts


def test_idioms_rank_above_commoner_plain_phrases_and_names_are_left_out(planted):
    found = discovered(planted)
    assert {row["phrase"]: row["frequency"] for row in found[:2]} == {
        "spill the beans": 20,
        "dark horse": 10,
    }
    assert {row["phrase"] for row in found[2:]} == {"stir the soup", "old barn"}
    assert all(row["example"] in planted for row in found)


def test_a_phrase_whose_uses_are_figurative_moves_up(planted):
    def literal(uses):
        assert all(use.sentence in planted and use.text != use.sentence for use in uses)
        return np.array([0.25 if use.text == "old barn" else 1.0 for use in uses])

    before = {row["phrase"]: row["score"] for row in discovered(planted)}
    after = discovered(planted, literal=literal)
    moved = [(row["phrase"], row["kappa"]) for row in after if row["score"] > before[row["phrase"]]]
    assert moved == [("old barn", 0.25)]
    assert [row["score"] for row in after] == sorted((row["score"] for row in after), reverse=True)


def test_a_name_in_text_without_capitals_falls_behind(planted):
    texts = [text if "dark horse" in text else text.capitalize() for text in planted]
    before, after = ({r["phrase"]: r["score"] for r in discovered(own)} for own in (planted, texts))
    gains = {phrase: after[phrase] - before[phrase] for phrase in ("dark horse", "spill the beans")}
    assert gains["spill the beans"] > gains["dark horse"] + 1


def test_shards_do_not_change_the_result(planted):
    whole = [row | {"score": pytest.approx(row["score"], abs=1e-3)} for row in discovered(planted)]
    assert discovered(planted, shards=3) == whole


@pytest.mark.parametrize(
    ("texts", "expected"),
    [([], []), (["It is."], []), (["Hot dog."], []), (["Hot dog."] * 5, ["hot dog"])],
)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_nearly_empty_corpus(texts, expected):
    assert [row["phrase"] for row in discovered(texts)] == expected


def test_the_ranking_imports_no_list_of_idioms():
    steps = (f"phrasense.idioms.discovery.{step}" for step in ("shortlist", "uses", "ranking"))
    check = f"import sys, {', '.join(steps)}; sys.exit('phrasense.idioms.lexicon' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
