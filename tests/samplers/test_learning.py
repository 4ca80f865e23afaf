"""What the models learn from corpora whose topics are known."""

import numpy as np
import pytest
from scipy import optimize, stats

from phrasense.samplers import HDP, LDA, LabeledLDA, settling
from samplers import exact


def corpus(n_topics, n_docs, length, alpha, n_words=300, beta=0.05):
    rng = np.random.default_rng(0)
    phi = rng.dirichlet(np.full(n_words, beta), n_topics)
    theta = rng.dirichlet(np.broadcast_to(alpha, n_topics), n_docs)
    return rng.multinomial(length, theta @ phi), theta, phi


def matched(found, true):
    """For each true topic the found one, and the largest total variation between the two."""
    distances = np.abs(true[:, None] - found).sum(axis=2) / 2
    rows, columns = optimize.linear_sum_assignment(distances)
    return columns, distances[rows, columns].max()


@pytest.mark.parametrize(("n_docs", "length"), [(400, 20), (40, 300)])
def test_lda_recovers_topics_and_predicts_new_documents(n_docs, length):
    counts, theta, phi = corpus(4, n_docs + 40, length, 0.2)
    model = LDA(4, 0.2, 0.05).fit(counts[40:], 100)
    order, error = matched(model.topic_words(), phi)
    assert error < 0.15
    assert set(model.top_words(1)[order, 0]) <= set(np.argsort(-phi)[:, :2].ravel())
    assert np.abs(model.infer(counts[:40], 40)[:, order] - theta[:40]).mean() < 0.06
    truth = np.exp(-np.average(np.log(theta[:40] @ phi), weights=counts[:40]))
    assert 0.95 < model.perplexity(counts[:40], 40) / truth < 1.25


def test_settling_finds_the_topics_before_the_first_sweep(monkeypatch):
    counts, _, phi = corpus(5, settling.FEWEST_DOCUMENTS, 45, 0.2, n_words=100)
    settled = LDA(5, 0.2, 0.05).fit(counts, 0)
    assert matched(settled.topic_words(), phi)[1] < 0.15
    np.testing.assert_array_equal(settled.topic_word_counts.sum(axis=0), counts.sum(axis=0))
    monkeypatch.setattr(settling, "ROUNDS", 0)
    assert matched(LDA(5, 0.2, 0.05).fit(counts, 0).topic_words(), phi)[1] > 0.25


@pytest.mark.parametrize(
    ("n_topics", "alpha", "beta"), [(2, [0.1, 2], np.linspace(0.01, 1, 3)), (70, 0.1, 0.01)]
)
def test_settling_takes_any_priors_empty_documents_and_one_word(n_topics, alpha, beta, monkeypatch):
    monkeypatch.setattr(settling, "ROUNDS", 2)
    counts = np.array([[0, 41, 0], [0, 0, 0]] * settling.FEWEST_DOCUMENTS)
    model = LDA(n_topics, alpha, beta).fit(counts, 1)
    np.testing.assert_array_equal(model.doc_topic_counts.sum(axis=1), counts.sum(axis=1))


@pytest.mark.slow
@pytest.mark.parametrize("n_topics", [1, 3, 6, 11])
def test_hdp_infers_the_number_of_topics(n_topics):
    counts, _, _ = corpus(n_topics, 300, 20, 0.3 / n_topics)
    sizes = HDP(alpha=0.3, beta=0.05).fit(counts, 150).doc_topic_counts.sum(axis=0)
    assert sizes.all()
    assert np.count_nonzero(sizes > 0.02 * sizes.sum()) == n_topics


def test_hdp_keeps_to_its_limit():
    counts, _, _ = corpus(11, 100, 20, 0.03)
    assert HDP(beta=0.05, max_topics=5).fit(counts, 20).n_topics == 5


def test_optimised_priors_approach_those_of_the_corpus():
    alpha = np.array([0.1, 0.3, 0.9])
    counts, _, phi = corpus(3, 300, 40, alpha)
    model = LDA(3, 1, 0.5).fit(counts, 200, optimize_every=5)
    np.testing.assert_allclose(model.alpha[matched(model.topic_words(), phi)[0]], alpha, rtol=0.3)
    assert model.beta == pytest.approx(0.05, rel=0.3)


def test_optimised_beta_is_where_scipy_finds_the_maximum():
    counts, _, _ = corpus(5, 5, 200, 0.01, n_words=40, beta=0.3)
    shape = np.linspace(1, 2, 40)
    model = LabeledLDA([[doc] for doc in range(5)], beta=shape).fit(counts, 30, optimize_every=1)
    best = optimize.minimize_scalar(
        lambda scale: -stats.dirichlet_multinomial.logpmf(counts, scale * shape, 200).sum(),
        bounds=(0.01, 10),
    )
    np.testing.assert_allclose(model.beta, best.x * shape, rtol=1e-3)


def test_inference_gives_the_enumerated_mean():
    alpha, new = 0.4, np.array([[2, 1]])
    model = LabeledLDA([[0], [1]], alpha, beta=1).fit([[7, 1], [2, 6]], 1)
    phi = np.array([[0.8, 0.2], [0.3, 0.7]])
    tokens = exact.tokens_of(new)
    # Under one word that is certain, the joint is the prior on z.
    prior = exact.lda_joint([[3]], [[alpha] * 2], [1])
    joint = {
        topics: chance
        * np.prod([phi[k, word] for k, (_, word) in zip(topics, tokens, strict=True)])
        for topics, chance in prior.items()
    }
    mean = sum(p * (sum(z) + alpha) / (3 + 2 * alpha) for z, p in exact.normalised(joint).items())
    assert model.infer(new, 4000)[0, 1] == pytest.approx(mean, abs=0.025)


def test_coherence_of_a_worked_example():
    model = LabeledLDA([[0], [1], [2]]).fit([[9, 8, 0, 0], [0, 0, 9, 8], [9, 0, 8, 0]], 1)
    reference = [[1, 1, 0, 0], [5, 1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 2]]
    together = np.log((2 / 4) / (3 / 4 * 2 / 4)) / -np.log(2 / 4)
    np.testing.assert_allclose(model.coherence(reference, n=2), [together, 1, -1])
