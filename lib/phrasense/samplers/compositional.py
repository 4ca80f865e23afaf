"""Compositional LDA (Cohn-Gordon, Figure 2), for a phrase of any number of words.

With probability κ a sentence is literal (λ = 1): each token picks a word by ω, and one of that
word's given senses. Otherwise its tokens come from the phrase's own senses. Each sweep redraws
every λ with the sentence's sense assignments summed out, since a λ whose assignments stay fixed
never changes.

Beyond the paper, a token may come from a background topic whichever sense it has drawn, since most
words near a phrase have nothing to do with it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import expit, logit

from phrasense.samplers.compositional_literal import LiteralLikelihood
from phrasense.samplers.diagnostics import CONVERGED_RHAT, effective_sample_size, split_rhat

_ENOUGH_DRAWS = 100
_SWEEPS_A_RENEWAL = 20
_ROUNDS_OF_KAPPA = 3
_TINY = 1e-30


@dataclass(frozen=True)
class Priors:
    """α of θ, β of the phrase's senses (a number, or one for each word), γ of κ and δ of ω.

    With `hdp`, `phrase_senses` only bounds a hierarchical Dirichlet process (its weak limit),
    whose two concentrations are `phrase_alpha` and 1.
    """

    phrase_senses: int = 2
    word_alpha: float = 1.0
    phrase_alpha: float = 1.0
    beta: float | np.ndarray = 1.0
    gamma: float = 1.0
    delta: float = 1.0
    hdp: bool = False
    background_share: float = 0.0
    background: np.ndarray | None = None

    def from_background(self, words: np.ndarray) -> np.ndarray:
        """For each word, the chance that a token is from the background and is that word."""
        if self.background is None:
            return np.zeros(len(words))
        return self.background_share * self.background[words]


@dataclass(frozen=True)
class Posterior:
    """κ is chains × draws and ω chains × draws × words; `literal` is each sentence's P(λ = 1).

    Chains number the phrase's senses differently, so their expected counts (senses × words, and
    sentences × senses) are the first chain's.
    """

    kappa: np.ndarray
    omega: np.ndarray
    literal: np.ndarray
    sense_words: np.ndarray
    sentence_senses: np.ndarray

    @property
    def has_settled(self) -> bool:
        agree = split_rhat(self.kappa) < CONVERGED_RHAT
        return agree and effective_sample_size(self.kappa) >= _ENOUGH_DRAWS


def tokens_of(counts: Any) -> tuple[np.ndarray, np.ndarray]:
    """The sentence and the word of each token, in the sentences' order."""
    cells = sparse.csr_array(counts).tocoo()
    repeats = cells.data.astype(np.intp)
    return cells.row.repeat(repeats).astype(np.intp), cells.col.repeat(repeats).astype(np.intp)


def draw_dirichlet(rng: np.random.Generator, weights: np.ndarray, axis: int) -> np.ndarray:
    draws = rng.standard_gamma(weights) + _TINY
    return draws / draws.sum(axis=axis, keepdims=True)


class _PhraseSenses:
    """The λ = 0 branch. Arrays are senses × chains × sentences, words or tokens."""

    def __init__(self, counts: Any, priors: Priors, chains: int, rng: np.random.Generator) -> None:
        self._rng, self._priors = rng, priors
        self.sentences, self.words = tokens_of(counts)
        self.seen, self._local = np.unique(self.words, return_inverse=True)
        beta = np.broadcast_to(priors.beta, counts.shape[1])
        # The words that no sentence has act as one.
        self._beta = np.append(beta[self.seen], np.delete(beta, self.seen).sum())
        self.lengths = np.bincount(self.sentences, minlength=counts.shape[0])
        self._filled = np.flatnonzero(self.lengths)
        self._starts = (self.lengths.cumsum() - self.lengths)[self._filled]
        size = (priors.phrase_senses, chains)
        share = 1 / priors.phrase_senses if priors.hdp else 1
        self._alpha = np.full((*size, 1), priors.phrase_alpha * share)
        self.by_word = np.zeros((*size, len(self._beta)), np.intp)
        self.by_sentence = np.zeros((*size, counts.shape[0]), np.intp)
        self._background = priors.from_background(self.seen).astype(np.float32)
        # The chance that a token of each sense and word is not the background's.
        self._own_share = np.ones(self.by_word.shape)
        # Even weights, for the first assignment.
        self._cumulative = np.ones((*size, len(self.words)), np.float32).cumsum(axis=0)

    def draw_log_likelihood(self) -> np.ndarray:
        """Draw θ and φ, and give chains × sentences. A literal sentence's θ is from the prior."""
        theta = draw_dirichlet(self._rng, self.by_sentence + self._alpha, 0).astype(np.float32)
        phi = draw_dirichlet(self._rng, self.by_word + self._beta, 2).astype(np.float32)
        if self._priors.background_share:
            own = (1 - self._priors.background_share) * phi[..., :-1]
            phi[..., :-1] = own + self._background
            self._own_share[..., :-1] = own / phi[..., :-1]
        weights = phi.take(self._local, axis=2)
        weights *= theta.repeat(self.lengths, axis=2)
        for sense in range(1, len(weights)):
            weights[sense] += weights[sense - 1]
        self._cumulative = weights
        total = np.zeros(theta.shape[1:])
        total[:, self._filled] = np.add.reduceat(np.log(weights[-1] + _TINY), self._starts, axis=1)
        return total

    def assign(self, literal: np.ndarray) -> None:
        """Draw a sense for each token of the sentences that aren't literal."""
        n_senses, chains, _ = self._cumulative.shape
        point = self._rng.random(self._cumulative.shape[1:], np.float32) * self._cumulative[-1]
        senses = (self._cumulative[:-1] < point).sum(axis=0, dtype=np.int16)
        # Literal tokens go to a spare sense, which is quicker than leaving them out.
        spare = (literal * np.int16(n_senses)).repeat(self.lengths, axis=1)
        rows = np.maximum(senses, spare).astype(np.intp) * chains + np.arange(chains)[:, None]
        for table, columns in ((self.by_word, self._local), (self.by_sentence, self.sentences)):
            cells = (rows * table.shape[2] + columns).ravel()
            table.flat[:] = np.bincount(cells, minlength=table.size)[: table.size]
        if self._priors.background_share:
            cells = np.flatnonzero(self.by_word)
            counts, shares = self.by_word.flat[cells], self._own_share.flat[cells]
            self.by_word.flat[cells] = self._rng.binomial(counts, shares)
        if self._priors.hdp:
            self._draw_shared_weights()

    def _draw_shared_weights(self) -> None:
        """By the number of tables in the Chinese restaurant franchise (Teh et al. 2006)."""
        tables = np.zeros(self._alpha.shape)
        for seated in range(self.by_sentence.max(initial=0)):
            diners = (self.by_sentence > seated).sum(axis=2, keepdims=True)
            tables += self._rng.binomial(diners, self._alpha / (self._alpha + seated))
        shared = draw_dirichlet(self._rng, tables + 1 / len(tables), 0)
        self._alpha = self._priors.phrase_alpha * shared


class _Chains:
    """They start from shares of literal sentences that are spread between 0 and 1."""

    def __init__(
        self, counts: Any, word_senses: Sequence[np.ndarray], priors: Priors, chains: int, seed: int
    ) -> None:
        self._rng, self._priors, self._shape = np.random.default_rng(seed), priors, counts.shape
        self._own = own = _PhraseSenses(counts, priors, chains, self._rng)
        background, kept = priors.from_background(own.words), 1 - priors.background_share
        emissions = [kept * senses[:, own.words] + background + _TINY for senses in word_senses]
        self._words = LiteralLikelihood(
            emissions, own.lengths, priors.word_alpha, chains, self._rng
        )
        shares = (np.arange(chains)[:, None] + 0.5) / chains
        self._literal = self._rng.random((chains, counts.shape[0])) < shares
        self._omega = np.tile(self._words.likely_omega, (chains, 1))
        self._sweeps = 0

    def sweep(self) -> tuple[np.ndarray, np.ndarray]:
        """Each chain's κ, and the chance of λ = 1 for chains × sentences."""
        rng, priors, words = self._rng, self._priors, self._words
        self._own.assign(self._literal)
        if self._sweeps % _SWEEPS_A_RENEWAL == 0:
            words.renew(self._omega, self._literal)
        self._sweeps += 1
        given = words.draw_word_counts(self._omega, self._literal)
        self._omega = draw_dirichlet(rng, given + priors.delta, 1)
        ratio = words.log_estimate(self._omega) - self._own.draw_log_likelihood()
        # κ and λ hold each other back, and cost little beside the tokens.
        for _ in range(_ROUNDS_OF_KAPPA):
            n_literal = self._literal.sum(axis=1)
            kappa = rng.beta(n_literal + priors.gamma, self._shape[0] - n_literal + priors.gamma)
            chance = expit(ratio + logit(kappa)[:, None])
            self._literal = rng.random(chance.shape) < chance
        return kappa, chance

    def draw(self, draws: int) -> Posterior:
        own, kappas, omegas, chances = self._own, [], [], np.zeros(self._shape[0])
        by_word, by_sentence = (np.zeros(t[:, 0].shape) for t in (own.by_word, own.by_sentence))
        for _ in range(draws):
            kappa, chance = self.sweep()
            kappas.append(kappa)
            omegas.append(self._omega)
            chances += chance.mean(axis=0)
            by_word += own.by_word[:, 0]
            by_sentence += own.by_sentence[:, 0]
        sense_words = np.zeros((self._priors.phrase_senses, self._shape[1]))
        sense_words[:, own.seen] = by_word[:, :-1] / draws
        means = chances / draws, sense_words, by_sentence.T / draws
        return Posterior(np.stack(kappas, axis=1), np.stack(omegas, axis=1), *means)


def sample_posterior(
    counts: Any,
    word_senses: Sequence[np.ndarray],
    priors: Priors,
    sweeps: int,
    chains: int = 4,
    seed: int = 0,
    most_sweeps: int = 0,
) -> Posterior:
    """`counts` is sentences × vocabulary, and each word's senses are senses × vocabulary.

    The first quarter of the sweeps is discarded. While κ has not settled and `most_sweeps` allows,
    the chains go on to three times their length, and all that came before is discarded.
    """
    state = _Chains(counts, word_senses, priors, chains, seed)
    for _ in range(sweeps // 4):
        state.sweep()
    posterior = state.draw(sweeps - sweeps // 4)
    while 3 * sweeps <= most_sweeps and not posterior.has_settled:
        posterior, sweeps = state.draw(2 * sweeps), 3 * sweeps
    return posterior
