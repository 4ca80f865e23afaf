from collections import Counter
from itertools import permutations

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from phrasense.words.cooccurrence import (
    COMMONEST_SKIPPED,
    WINDOW,
    Cooccurrences,
    add_up,
    count_cooccurrences,
)
from phrasense.words.space import word_space, word_vectors
from phrasense.words.vocabulary import count_words
from phrasense.words.weighting import association

CONTENT = ["hot", "cold", "tea", "ice"]
WORDS = ["and", "or", *(f"w{number}" for number in range(COMMONEST_SKIPPED - 2)), *CONTENT]
TEXTS = st.lists(st.lists(st.sampled_from([*CONTENT, "Hot", "and", "or", ",", "rare"])))


def counted(sentences):
    return count_cooccurrences(pa.array(sentences, pa.list_(pa.string())), pa.array(WORDS))


def pairs(matrix):
    return {(WORDS[row], WORDS[column]): n for (row, column), n in matrix.todok().items()}


@given(TEXTS)
def test_neighbours_are_those_of_a_plain_loop(sentences):
    expected = Counter()
    for sentence in sentences:
        content = [word for word in map(str.lower, sentence) if word in CONTENT]
        for (i, first), (j, second) in permutations(enumerate(content), 2):
            if abs(i - j) <= WINDOW:
                expected[first, second] += 1
    assert pairs(counted(sentences).near) == expected


def test_coordination_counts_both_ways_and_within_a_sentence():
    texts = ["Hot or cold", "cold and hot", "tea and", "ice", "ice and ice", "rare and tea"]
    joined = counted([text.split() for text in texts]).joined
    assert pairs(joined) == {("hot", "cold"): 6, ("cold", "hot"): 6}


@given(st.lists(TEXTS, min_size=1, max_size=4))
def test_the_shards_counts_add_up_to_the_whole(shards):
    parts = [Cooccurrences.from_table(counted(shard).to_table()) for shard in shards]
    whole = counted([sentence for shard in shards for sentence in shard])
    assert list(map(pairs, add_up(parts, len(WORDS)))) == list(map(pairs, whole))


def test_the_vocabulary_has_recurring_words_commonest_first():
    forms = ["Tea", "tea", "TEA", "rare", *["red-hot"] * 4, *["42", "."] * 5]
    parts = [pa.array([forms[:2]]), pa.array([forms[2:]])]
    expected = [{"word": "red-hot", "count": 4}, {"word": "tea", "count": 3}]
    assert count_words(parts).to_pylist() == expected


def test_association_of_a_worked_table():
    weights = association(sparse.csr_array([[6, 2], [0, 8]])).toarray()
    np.testing.assert_allclose(weights, np.log([[7 / 4, 1], [1, 9 / 6]]), rtol=1e-6)


def test_similarities_are_those_of_a_dense_svd():
    counts = np.random.default_rng(0).poisson(3, (40, 12))
    chance = counts.sum(axis=0) ** 0.75 / (counts.sum(axis=0) ** 0.75).sum()
    ppmi = np.log(np.maximum(counts / counts.sum(axis=1, keepdims=True) / chance, 1))
    left, singular, _ = np.linalg.svd(ppmi, full_matrices=False)
    expected = left * singular**0.25
    expected /= np.linalg.norm(expected, axis=1, keepdims=True)
    expected -= expected.mean(axis=0)
    expected /= np.linalg.norm(expected, axis=1, keepdims=True)
    near = Cooccurrences(sparse.csr_array(counts), sparse.csr_array((40, 40)))
    vectors = word_vectors(word_space(pa.array(WORDS[:40]), near)["vector"])
    np.testing.assert_allclose(vectors @ vectors.T, expected @ expected.T, atol=0.02)


@pytest.mark.parametrize("words", [[], ["hot"], WORDS])
def test_a_corpus_with_next_to_nothing_gives_zero_vectors(words):
    words = pa.array(words, pa.string())
    counts = add_up([count_cooccurrences(pa.array([["hot", "hot"]]), words)], len(words))
    vectors = word_vectors(word_space(words, counts)["vector"])
    assert len(vectors) == len(words)
    assert not vectors.any()
