"""The likelihood of a sentence under its words' senses: the λ = 1 branch of Compositional LDA.

It has no closed form, so each chain carries an unbiased estimate from a few sense assignments
(particles), drawn word by word with θ integrated out. Renewing them by Metropolis-Hastings
leaves the exact posterior invariant (Andrieu and Roberts 2009). As a particle's weight at any ω
follows from how many tokens it gave to each word, particles outlast changes of ω.
"""

from collections.abc import Sequence

import numpy as np
from scipy.special import gammaln

_PARTICLES = 24
_CELLS_AT_ONCE = 100_000
_EM_STEPS = 20


class LiteralLikelihood:
    """`emissions` has, for each word, senses × tokens; tokens are in the sentences' order."""

    def __init__(
        self,
        emissions: Sequence[np.ndarray],
        lengths: np.ndarray,
        alpha: float,
        chains: int,
        rng: np.random.Generator,
    ) -> None:
        self._rng, self._alpha, self._chains, self._lengths = rng, alpha, chains, lengths
        self._starts = lengths.cumsum() - lengths
        self._sizes = np.array([len(senses) for senses in emissions])
        self._word_of_sense = np.repeat(np.arange(len(emissions)), self._sizes)
        stacked = np.concatenate(emissions)
        self._emissions = stacked.astype(np.float32)
        self.likely_omega = _fit_mixture(np.array([senses.mean(axis=0) for senses in emissions]))
        # Particles pick words from an urn, which is as sure of ω as so many sentences allow.
        self._urn = self.likely_omega * len(lengths) / 2 + 1
        self._log_weights, self._counts = self._propose()

    def log_estimate(self, omega: np.ndarray) -> np.ndarray:
        """Chains × sentences, for chains × words ω."""
        return _log_mean_exp(_weights_at(omega, self._log_weights, self._counts))

    def draw_word_counts(self, omega: np.ndarray, literal: np.ndarray) -> np.ndarray:
        """Chains × words: the tokens that each word gave to the literal sentences."""
        scores = _weights_at(omega, self._log_weights, self._counts)
        cumulative = np.exp(scores - scores.max(axis=0)).cumsum(axis=0)
        chosen = (cumulative < self._rng.random(literal.shape) * cumulative[-1]).sum(axis=0)
        counts = np.take_along_axis(self._counts, chosen[None, None], axis=1)[:, 0]
        return (counts * literal).sum(axis=2).T

    def renew(self, omega: np.ndarray, literal: np.ndarray) -> None:
        """Offer every sentence new particles. Where it isn't literal, they always get in."""
        log_weights, counts = self._propose()
        gain = _log_mean_exp(_weights_at(omega, log_weights, counts)) - self.log_estimate(omega)
        accepted = ~literal | (-self._rng.standard_exponential(literal.shape) < gain)
        np.copyto(self._log_weights, log_weights, where=accepted)
        np.copyto(self._counts, counts, where=accepted)

    def _propose(self) -> tuple[np.ndarray, np.ndarray]:
        """Log weights without ω, particles × chains × sentences, and those counts by word."""
        copies, n_sentences = _PARTICLES * self._chains, len(self._lengths)
        log_weights = np.empty((copies, n_sentences))
        counts = np.empty((len(self._sizes), copies, n_sentences))
        longest_first = np.argsort(-self._lengths, kind="stable")
        step = max(1, _CELLS_AT_ONCE // (copies * len(self._word_of_sense)))
        for start in range(0, n_sentences, step):
            some = longest_first[start : start + step]
            weights, by_word = self._impute(some, copies)
            log_weights[:, some], counts[..., some] = weights.T, by_word.swapaxes(1, 2)
        urn = self._urn[:, None, None]
        log_weights -= (gammaln(urn + counts) - gammaln(urn)).sum(axis=0)
        shape = (_PARTICLES, self._chains, n_sentences)
        return log_weights.reshape(shape), counts.reshape(len(self._sizes), *shape)

    def _impute(self, sentences: np.ndarray, copies: int) -> tuple[np.ndarray, np.ndarray]:
        """Sequential imputation for sentences of falling length: sentences × copies."""
        lengths, starts = self._lengths[sentences], self._starts[sentences]
        n_senses, size = len(self._word_of_sense), len(sentences) * copies
        by_sense = np.full((n_senses, size), self._alpha, np.float32)
        by_word = np.zeros((len(self._sizes), size), np.float32)
        urn = self._urn.astype(np.float32)[:, None]
        mass = (self._alpha * self._sizes).astype(np.float32)[:, None]
        # A product with this matrix is several times as fast as cumsum.
        triangle = np.tri(n_senses, dtype=np.float32)
        log_weights, columns = np.zeros(size), np.arange(size)
        for position in range(lengths.max(initial=0)):
            live = int((lengths > position).sum())
            end = live * copies
            weights = ((by_word[:, :end] + urn) / (by_word[:, :end] + mass))[self._word_of_sense]
            weights *= by_sense[:, :end]
            weights *= self._emissions[:, starts[:live] + position].repeat(copies, axis=1)
            cumulative = triangle @ weights
            point = self._rng.random(end, np.float32) * cumulative[-1]
            sense = (cumulative[:-1] < point).sum(axis=0, dtype=np.int16).astype(np.intp)
            log_weights[:end] += np.log(cumulative[-1])
            by_sense.ravel()[sense * size + columns[:end]] += 1
            by_word.ravel()[self._word_of_sense[sense] * size + columns[:end]] += 1
        return log_weights.reshape(-1, copies), by_word.reshape(len(by_word), -1, copies)


def _weights_at(omega: np.ndarray, log_weights: np.ndarray, counts: np.ndarray) -> np.ndarray:
    return log_weights + np.einsum("cw,wpcd->pcd", np.log(omega), counts)


def _log_mean_exp(scores: np.ndarray) -> np.ndarray:
    """Along the first axis. SciPy's logsumexp would take most of a sweep's time."""
    top = scores.max(axis=0)
    return top + np.log(np.exp(scores - top).mean(axis=0))


def _fit_mixture(probabilities: np.ndarray) -> np.ndarray:
    """The weights of words × tokens probabilities that make the tokens likely, by EM."""
    weights = np.full(len(probabilities), 1 / len(probabilities))
    for _ in range(_EM_STEPS):
        weights = weights * (probabilities / (weights @ probabilities)).sum(axis=1) + 1
        weights /= weights.sum()
    return weights
