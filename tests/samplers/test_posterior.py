"""Every move, and every model's whole chain, against a posterior worked out by enumeration."""

import numpy as np
import pytest

from phrasense.samplers import HDP, LDA, LabeledLDA, hdp, moves
from phrasense.samplers.gibbs import redraw_tokens
from phrasense.samplers.state import State
from samplers import exact

pytestmark = pytest.mark.slow

COUNTS = np.array([[2, 1, 0], [1, 0, 1]])
SIGNIFICANCE = 1e-3

PRIORS = {
    "symmetric": ([[0.4] * 3] * 2, [0.3] * 3),
    "asymmetric": ([[0.2, 0.5, 1.5]] * 2, [0.1, 0.4, 1.2]),
    "labeled": ([[0.3, 0.8, 0], [0.3, 0.8, 0.5]], [0.3] * 3),
}
MOVES = {
    "gibbs": redraw_tokens,
    "word proposal": lambda state, rng: moves.move_tokens(state, state.words, rng),
    "document proposal": lambda state, rng: moves.move_tokens(state, state.docs, rng),
    "word clusters": lambda state, rng: moves.move_clusters(state, state.words, rng),
    "document clusters": lambda state, rng: moves.move_clusters(state, state.docs, rng),
}


def moved_draws(move, joint, alpha, beta, size=3000):
    """Independent draws from the posterior, before and after a move under the given priors."""
    rng, posterior = np.random.default_rng(0), exact.normalised(joint)
    docs, words = np.array(exact.tokens_of(COUNTS)).T
    state = State(docs, words, np.zeros_like(docs), COUNTS.shape, 3)
    state.docs.set_prior(np.array(alpha))
    state.set_beta(np.array(beta))
    before, after = rng.choice(list(posterior), size, p=list(posterior.values())), []
    for topics in before:
        state.reassign(np.arange(docs.size), state.topics.astype(np.intp), topics)
        move(state, rng)
        after.append(tuple(state.topics.tolist()))
    return before, after


@pytest.mark.parametrize("priors", PRIORS)
@pytest.mark.parametrize("move", MOVES)
def test_move_keeps_the_posterior(move, priors):
    joint = exact.lda_joint(COUNTS, *PRIORS[priors])
    before, after = moved_draws(MOVES[move], joint, *PRIORS[priors])
    assert (before != after).any(axis=1).mean() > 0.1
    assert exact.fit_p_value(after, joint) > SIGNIFICANCE


@pytest.mark.parametrize("move", MOVES)
def test_move_under_other_priors_is_caught(move):
    joint = exact.lda_joint(COUNTS, *PRIORS["asymmetric"])
    _, after = moved_draws(MOVES[move], joint, *PRIORS["symmetric"], size=1000)
    assert exact.fit_p_value(after, joint) < SIGNIFICANCE


def chain(model, counts, sweeps):
    draws = []
    model.fit(counts, 20)
    model.fit(counts, sweeps, progress=lambda _: draws.append(tuple(model._state.topics.tolist())))
    return draws


@pytest.mark.parametrize("gibbs_topics", [0, 2], ids=["proposals", "gibbs"])
def test_lda_chain_finds_the_posterior(monkeypatch, gibbs_topics):
    monkeypatch.setattr(moves, "GIBBS_TOPICS", gibbs_topics)
    alpha, beta = [0.3, 0.9], [0.1, 0.4, 1.2]
    draws = chain(LDA(2, alpha, beta), COUNTS, 4000)
    assert exact.distance(draws, exact.lda_joint(COUNTS, [alpha] * 2, beta)) < 0.05


def test_labeled_chain_finds_the_posterior():
    draws = chain(LabeledLDA([[0, 1], [1, 2]], alpha=0.5, beta=0.3), COUNTS, 4000)
    joint = exact.lda_joint(COUNTS, [[0.5, 0.5, 0], [0, 0.5, 0.5]], [0.3] * 3)
    assert exact.distance(draws, joint) < 0.05


@pytest.mark.parametrize(
    ("alpha", "gamma", "left_out"), [(1.0, 1.0, None), (3.0, 6.0, "splits"), (2.0, 3.0, "tokens")]
)
def test_hdp_chain_finds_the_posterior_over_partitions(monkeypatch, alpha, gamma, left_out):
    monkeypatch.setattr(hdp, "SPLITS_OR_MERGES", 0 if left_out == "splits" else 2)
    if left_out == "tokens":
        monkeypatch.setattr(moves, "sweep", lambda *_: None)
    counts, beta = [[2, 0, 0], [0, 1, 1]], [0.1, 0.4, 0.8]
    draws = [*map(exact.partition, chain(HDP(alpha, gamma, beta), counts, 4000))]
    assert exact.distance(draws, exact.hdp_joint(counts, alpha, gamma, beta)) < 0.04
    for other in ((2 * alpha, 2 * gamma), (alpha / 2, gamma / 2)):
        assert exact.distance(draws, exact.hdp_joint(counts, *other, beta)) > 0.08


@pytest.mark.parametrize("priors", PRIORS)
def test_log_likelihood_is_the_log_of_the_joint(priors):
    alpha, beta = PRIORS[priors]
    labels = [np.flatnonzero(row) for row in alpha]
    model, joint = LabeledLDA(labels, alpha[1], beta), exact.lda_joint(COUNTS, alpha, beta)
    for _ in range(10):
        topics = tuple(model.fit(COUNTS, 1)._state.topics.tolist())
        assert model.log_likelihood() * COUNTS.sum() == pytest.approx(np.log(joint[topics]))


def test_blocks_of_many_tokens_stay_near_the_posterior():
    # Copies of a corpus, each with words and topics of its own, are independent of each other.
    copies, counts, alpha, beta = 30, np.array([[3, 1], [1, 2]]), 0.5, 0.05
    labels = [[2 * copy, 2 * copy + 1] for copy in range(copies) for _ in counts]
    model = LabeledLDA(labels, alpha, beta)
    draws = np.array(chain(model, np.kron(np.eye(copies), counts), 300)).reshape(-1, counts.sum())
    unseen_words = [beta * 2 * (copies - 1)]
    joint = exact.lda_joint(counts, [[alpha] * 2] * 2, [beta] * 2 + unseen_words)
    assert exact.distance([*map(tuple, (draws % 2).tolist())], joint) < 0.06
