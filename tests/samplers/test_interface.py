"""What all three models offer, on corpora of any shape."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy import sparse

from phrasense.samplers import HDP, LDA, LabeledLDA

MODELS = {
    "lda": lambda n_docs, seed=0: LDA(4, 0.5, 0.1, seed),
    "many topics": lambda n_docs, seed=0: LDA(50, 0.5, 0.1, seed),
    "cold": lambda n_docs, seed=0: LDA(4, 0.5, 0.1, seed, warm_start=False),
    "labeled": lambda n_docs, seed=0: LabeledLDA([[d % 2, 2] for d in range(n_docs)], seed=seed),
    "hdp": lambda n_docs, seed=0: HDP(beta=0.5, seed=seed),
}
COUNTS = np.random.default_rng(0).poisson(0.6, (12, 20))
every_model = pytest.mark.parametrize("make", MODELS.values(), ids=MODELS)


@every_model
@settings(max_examples=15, deadline=None, derandomize=True)
@given(
    counts=arrays(
        np.int64,
        array_shapes(min_dims=2, max_dims=2, min_side=0, max_side=6),
        elements=st.sampled_from([0, 0, 1, 2, 300]),
    )
)
@pytest.mark.filterwarnings("error")
def test_tokens_are_conserved_and_estimates_are_distributions(make, counts):
    n_docs, n_words = counts.shape
    model = make(n_docs).fit(sparse.csr_array(counts), 10, average_every=4, optimize_every=5)
    by_doc, by_word = model.doc_topic_counts, model.topic_word_counts
    assert by_doc.shape == model.doc_topics().shape == (n_docs, model.n_topics)
    assert by_word.shape == model.topic_words().shape == (model.n_topics, n_words)
    assert (by_doc >= 0).all() and (by_word >= 0).all()
    np.testing.assert_array_equal(by_doc.sum(axis=1), counts.sum(axis=1))
    np.testing.assert_array_equal(by_word.sum(axis=0), counts.sum(axis=0))
    np.testing.assert_array_equal(by_doc.sum(axis=0), by_word.sum(axis=1))
    assert np.isfinite(model.trace[10])
    if n_words:
        for rows in (model.doc_topics(), model.topic_words(), model.doc_words()):
            np.testing.assert_allclose(rows.sum(axis=1), 1)
        np.testing.assert_allclose(model.infer(counts, 2).sum(axis=1), 1)


@every_model
def test_a_further_call_continues_the_chain_whatever_was_asked_between(make):
    whole, parts = make(12).fit(COUNTS, 20), make(12).fit(COUNTS, 7)
    parts.perplexity(COUNTS, 2)
    parts.fit(sparse.coo_array(COUNTS.astype(float)), 13)
    np.testing.assert_array_equal(whole.topic_word_counts, parts.topic_word_counts)
    assert whole.trace == parts.trace
    assert list(whole.trace) == [10, 20]
    assert whole.trace != make(12, seed=1).fit(COUNTS, 20).trace


@every_model
def test_a_loaded_model_resumes_exactly(make, tmp_path):
    model = make(12).fit(COUNTS, 13, average_every=3, optimize_every=5)
    model.save(tmp_path / "chain")
    loaded = type(model).load(tmp_path / "chain")
    np.testing.assert_array_equal(loaded.doc_words(), model.doc_words())
    for each in (model, loaded):
        each.fit(COUNTS, 17, optimize_every=5)
    np.testing.assert_array_equal(loaded.topic_word_counts, model.topic_word_counts)
    assert loaded.trace == model.trace
    assert [path.name for path in tmp_path.iterdir()] == ["chain"]


def test_other_files_are_refused(tmp_path):
    path = tmp_path / "chain.npz"
    LDA(2, 1, 1).fit(COUNTS, 1).save(path)
    with pytest.raises(ValueError, match="use LDA.load"):
        HDP.load(path)
    with np.load(path) as file:
        saved = dict(file)
    np.savez(path, **saved | {"format": 2})
    with pytest.raises(ValueError, match="format 2"):
        LDA.load(path)
    np.savez(path, **saved | {"header": np.array([{}])})
    with pytest.raises(ValueError, match="not a saved topic model"):
        LDA.load(path)
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(ValueError, match="not a saved topic model"):
        LDA.load(path)


def test_estimates_average_over_the_samples():
    alpha, beta = np.array([0.2, 0.5, 1.0]), np.linspace(0.1, 1, 20)
    stepped, thetas, phis = LDA(3, alpha, beta), [], []
    for _ in range(4):
        stepped.fit(COUNTS, 3)
        theta, phi = stepped.doc_topic_counts + alpha, stepped.topic_word_counts + beta
        thetas.append(theta / theta.sum(axis=1, keepdims=True))
        phis.append(phi / phi.sum(axis=1, keepdims=True))
    averaged = LDA(3, alpha, beta).fit(COUNTS, 12, average_every=3)
    np.testing.assert_allclose(averaged.doc_topics(), np.mean(thetas, axis=0))
    np.testing.assert_allclose(averaged.topic_words(), np.mean(phis, axis=0))
    np.testing.assert_allclose(averaged.doc_words(), np.matmul(thetas, phis).mean(axis=0))


def test_an_empty_document_keeps_its_row_and_gets_the_prior():
    model = LDA(2, [1, 3], 0.1).fit([[2, 1], [0, 0], [1, 4], [0, 0]], 5)
    np.testing.assert_allclose(model.doc_topics()[[1, 3]], [[0.25, 0.75]] * 2)
    np.testing.assert_allclose(model.infer([[0, 0], [1, 0]])[0], [0.25, 0.75])


def test_one_label_a_document_is_smoothed_relative_frequency():
    model = LabeledLDA([[1], [0], [1]], beta=0.5).fit([[3, 0], [1, 1], [1, 1]], 5)
    np.testing.assert_allclose(model.topic_words(), [[0.5, 0.5], [0.75, 0.25]])
    np.testing.assert_allclose(model.doc_topics(), [[0, 1], [1, 0], [0, 1]])


@pytest.mark.parametrize("n_topics", [6, 60])
def test_documents_keep_to_their_labels(n_topics):
    allowed = np.eye(12, n_topics, dtype=bool) | np.eye(12, n_topics, n_topics - 12, dtype=bool)
    allowed[:, 2] = True
    model = LabeledLDA([*map(np.flatnonzero, allowed)], alpha=1).fit(COUNTS * 5, 30)
    assert not model.doc_topic_counts[~allowed].any()
    assert not model.doc_topics()[~allowed].any()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: LDA(0, 1, 1), "number of topics"),
        (lambda: LDA(2.5, 1, 1), "number of topics"),
        (lambda: LDA(2, 0, 1), "alpha must be a positive"),
        (lambda: LDA(2, [1, 1, 1], 1), "alpha has 3 values"),
        (lambda: LDA(2, 1, np.nan), "beta must be a positive"),
        (lambda: LDA(2, 1, [1, 1]).fit(COUNTS), "beta has 2 values"),
        (lambda: LDA(2, 1, 1).fit([[0.5]]), "whole numbers"),
        (lambda: LDA(2, 1, 1).fit([[-1]]), "negative"),
        (lambda: LDA(2, 1, 1).fit([1, 2]), "documents × words"),
        (lambda: LDA(2, 1, 1).fit([[2**40]]), "the limit is"),
        (lambda: LDA(30_000, 1, 1).fit(sparse.csr_array((1, 10**6))), "use fewer topics"),
        (lambda: LDA(2, 1, 1).fit(COUNTS, -1), "sweeps"),
        (lambda: LDA(2, 1, 1).fit(COUNTS, average_every=0), "average_every"),
        (lambda: LDA(2, 1, 1).fit(COUNTS, 1).fit(COUNTS + 1), "use a new model"),
        (lambda: LDA(2, 1, 1).fit(COUNTS, 1).infer([[1]]), "the model has 20"),
        (lambda: LDA(2, 1, 1).fit(COUNTS, 1).perplexity(COUNTS * 0), "too few tokens"),
        (lambda: LDA(2, 1, 1).doc_topics(), "call fit first"),
        (lambda: LabeledLDA([[0], []]), "document 1 needs"),
        (lambda: LabeledLDA([["hue"]]), "each label of document 0"),
        (lambda: LabeledLDA([[0]]).fit(COUNTS), "12 documents, but labels for 1"),
        (lambda: HDP(gamma=0), "gamma"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
