"""The samplers against the enumerated posterior, and against data drawn from the model."""

from collections import Counter
from itertools import product

import numpy as np
import pytest
from scipy import sparse
from scipy.special import gammaln

from phrasense.samplers import split_rhat
from phrasense.samplers.compositional import Priors, sample_posterior
from phrasense.samplers.compositional_importance import importance_sample

# Section 6 of the paper, counting words from 0.
WORD_CORPORA = ([[0, 0, 0], [0, 0]], [[1, 1, 1], [0, 0]])
TOY_PHRASES = ([[2, 2, 2], [2, 2, 2, 2]], [[0, 0, 0], [2, 2, 2, 2]])
# Step 1's senses, were each of those sentences given a sense of its own under β = 1.
TOY_SENSES = [
    np.array([(np.bincount(words, minlength=3) + 1) / (len(words) + 3) for words in corpus])
    for corpus in WORD_CORPORA
]


def as_counts(sentences, n_words):
    return sparse.csr_array([np.bincount(np.array(s, int), minlength=n_words) for s in sentences])


def sequence_chance(counts, prior):
    """Of one sequence with these counts, under a Dirichlet-multinomial."""
    counts = np.asarray(counts, float)
    prior = np.broadcast_to(prior, counts.shape)
    each = (gammaln(counts + prior) - gammaln(prior)).sum()
    return np.exp(each + gammaln(prior.sum()) - gammaln(prior.sum() + counts.sum()))


def literal_terms(sentence, senses, alpha):
    """By how many tokens each word gave, the chance of the sentence without ω's part."""
    options = [(word, sense) for word, own in enumerate(senses) for sense in range(len(own))]
    terms = Counter()
    for choice in product(options, repeat=len(sentence)):
        used = [np.zeros(len(own)) for own in senses]
        chance = 1.0
        for (word, sense), token in zip(choice, sentence, strict=True):
            used[word][sense] += 1
            chance *= senses[word][sense, token]
        chance *= np.prod([sequence_chance(counts, alpha) for counts in used])
        terms[tuple(counts.sum() for counts in used)] += chance
    return list(terms.items())


def own_chance(sentences, n_words, priors):
    tokens = [(number, token) for number, words in enumerate(sentences) for token in words]
    size = priors.phrase_senses
    # The weak limit's shared weights are integrated out on a grid, for two senses.
    first = np.sin((np.arange(24) + 0.5) / 24 * np.pi / 2) ** 2
    alphas = np.column_stack([first, 1 - first]) if priors.hdp else np.ones((1, size))
    total = 0.0
    for choice in product(range(size), repeat=len(tokens)):
        by_sentence, by_sense = np.zeros((len(sentences), size)), np.zeros((size, n_words))
        for sense, (number, token) in zip(choice, tokens, strict=True):
            by_sentence[number, sense] += 1
            by_sense[sense, token] += 1
        mixing = np.mean(
            [
                np.prod([sequence_chance(row, priors.phrase_alpha * alpha) for row in by_sentence])
                for alpha in alphas
            ]
        )
        total += mixing * np.prod([sequence_chance(row, priors.beta) for row in by_sense])
    return total


def exact_means(sentences, senses, priors):
    sums, total = exact_sums(sentences, senses, priors)
    return sums / total


def exact_sums(sentences, senses, priors):
    """κ, ω and each λ, by summing over every λ, word and sense of Figure 2."""
    terms = [literal_terms(sentence, senses, priors.word_alpha) for sentence in sentences]
    total, sums = 0.0, 0.0
    for flags in map(np.array, product((False, True), repeat=len(sentences))):
        own = [sentence for sentence, flag in zip(sentences, flags, strict=True) if not flag]
        outer = sequence_chance([flags.sum(), len(own)], priors.gamma)
        outer *= own_chance(own, senses[0].shape[1], priors)
        kappa = (flags.sum() + priors.gamma) / (len(flags) + 2 * priors.gamma)
        for parts in product(*(terms[number] for number in np.flatnonzero(flags))):
            given = sum((np.array(counts) for counts, _ in parts), np.zeros(len(senses)))
            chance = outer * np.prod([p for _, p in parts]) * sequence_chance(given, priors.delta)
            omega = (given + priors.delta) / (given + priors.delta).sum()
            total += chance
            sums += chance * np.array([kappa, *omega, *flags])
    return sums, total


def means(posterior):
    return [posterior.kappa.mean(), *posterior.omega.mean(axis=(0, 1)), *posterior.literal]


@pytest.mark.parametrize("sentences", TOY_PHRASES)
def test_both_samplers_match_the_enumerated_posterior_of_the_papers_toys(sentences):
    exact = exact_means(sentences, TOY_SENSES, Priors())
    counts = as_counts(sentences, 3)
    chain = sample_posterior(counts, TOY_SENSES, Priors(), sweeps=400, chains=150)
    assert means(chain) == pytest.approx(exact, abs=0.008)
    weighted = importance_sample(counts, TOY_SENSES, Priors(), draws=200_000)
    assert [weighted.kappa, *weighted.omega, *weighted.literal] == pytest.approx(exact, abs=0.015)


@pytest.mark.parametrize(("n_words", "hdp"), [(1, False), (2, True), (3, False)])
def test_enumerated_posterior_with_uneven_priors_and_any_number_of_words(n_words, hdp):
    rng = np.random.default_rng(n_words)
    senses = [rng.dirichlet([0.5] * 4, size) for size in (3, 1, 2)[:n_words]]
    beta = np.array([0.2, 1.5, 0.6, 0.9])
    priors = Priors(2, 0.3, 0.6, beta, gamma=2.0, delta=0.7, hdp=hdp)
    sentences = [[0, 1, 1], [], [2], [0, 2]]
    posterior = sample_posterior(as_counts(sentences, 4), senses, priors, sweeps=400, chains=150)
    assert means(posterior) == pytest.approx(exact_means(sentences, senses, priors), abs=0.008)


def exact_means_with_background(sentences, senses, priors):
    """Summed over which tokens are the background's, and so hidden from the rest of the model."""
    tokens = [(number, token) for number, words in enumerate(sentences) for token in words]
    total, sums = 0.0, 0.0
    for flags in product((False, True), repeat=len(tokens)):
        left, weight = [[] for _ in sentences], 1.0
        for is_background, (number, token) in zip(flags, tokens, strict=True):
            share = priors.background_share
            weight *= share * priors.background[token] if is_background else 1 - share
            left[number] += [token] * (not is_background)
        own_sums, own_total = exact_sums(left, senses, priors)
        total, sums = total + weight * own_total, sums + weight * own_sums
    return sums / total


def test_enumerated_posterior_with_a_background_topic():
    senses = [np.random.default_rng(0).dirichlet([0.3] * 3, 2)]
    priors = Priors(beta=0.2, background_share=0.5, background=np.array([0.7, 0.2, 0.1]))
    sentences = [[0, 1, 1], [2, 2], [0]]
    exact = exact_means_with_background(sentences, senses, priors)
    assert abs(exact - exact_means(sentences, senses, priors)).max() > 0.03
    posterior = sample_posterior(as_counts(sentences, 3), senses, priors, sweeps=400, chains=150)
    assert means(posterior) == pytest.approx(exact, abs=0.008)


def test_chains_go_on_until_they_agree_but_not_past_the_cap():
    counts, senses, _ = simulate(0.5, [0.5, 0.5], 30, np.random.default_rng(0))
    short, capped, long = (
        sample_posterior(counts, senses, Priors(beta=0.1), 8, most_sweeps=most)
        for most in (0, 24, 5_000)
    )
    assert not short.has_settled and long.has_settled
    assert capped.kappa.shape[1] == 16 and long.kappa.shape[1] < 1_000


def simulate(kappa, omega, n_sentences, rng, n_words=300):
    *senses, own = rng.dirichlet([0.1] * n_words, (len(omega) + 1, 2))
    literal = rng.random(n_sentences) < kappa
    rows = []
    for flag in literal:
        mixes = [rng.dirichlet([1, 1]) @ phi for phi in (senses if flag else [own])]
        rows.append(rng.multinomial(12, omega @ np.array(mixes) if flag else mixes[0]))
    return sparse.csr_array(rows), senses, literal


@pytest.mark.parametrize(
    ("kappa", "omega"), [(0.2, [0.8, 0.2]), (0.7, [0.35, 0.65]), (0.5, [0.1, 0.6, 0.3])]
)
def test_recovers_what_the_data_were_drawn_from(kappa, omega):
    counts, senses, literal = simulate(kappa, omega, 400, np.random.default_rng(1))
    posterior = sample_posterior(counts, senses, Priors(beta=0.1), sweeps=200)
    low, high = np.quantile(posterior.kappa, [0.005, 0.995])
    assert low < kappa < high < low + 0.15
    assert posterior.omega.mean(axis=(0, 1)) == pytest.approx(omega, abs=0.04)
    assert ((posterior.literal > 0.5) == literal).mean() > 0.97
    assert split_rhat(posterior.kappa) < 1.05


def test_importance_sampling_collapses_to_one_draw_on_a_hundred_sentences():
    counts, senses, _ = simulate(0.5, [0.5, 0.5], 100, np.random.default_rng(0))
    assert importance_sample(counts, senses, Priors(beta=0.1), draws=500).effective_draws < 2
