"""The paper's own inference for Compositional LDA: importance sampling from the prior.

It is the baseline of `sample_posterior`. Beyond a few sentences one draw has all the weight.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import softmax

from phrasense.samplers.compositional import Priors, draw_dirichlet, tokens_of

_CELLS_AT_ONCE = 2_000_000


@dataclass(frozen=True)
class WeightedMeans:
    """Posterior means, and how many independent draws the weighted ones are worth (Kish)."""

    kappa: float
    omega: np.ndarray
    literal: np.ndarray
    effective_draws: float


def importance_sample(
    counts: Any, word_senses: Sequence[np.ndarray], priors: Priors, draws: int, seed: int = 0
) -> WeightedMeans:
    """Arguments as for `sample_posterior`, with a fixed number of senses.

    Each token's sense is summed out, which only helps the weights.
    """
    if priors.hdp:
        raise ValueError("the importance sampler needs a fixed number of senses")
    rng = np.random.default_rng(seed)
    step = max(1, _CELLS_AT_ONCE // int(counts.sum() * 10 + counts.shape[1]))
    parts = [
        _draw(counts, word_senses, priors, min(step, draws - start), rng)
        for start in range(0, draws, step)
    ]
    log_weights, kappa, omega, literal = map(np.concatenate, zip(*parts, strict=True))
    weights = softmax(log_weights)
    return WeightedMeans(
        weights @ kappa, weights @ omega, weights @ literal, 1 / (weights @ weights)
    )


def _draw(
    counts: Any,
    word_senses: Sequence[np.ndarray],
    priors: Priors,
    size: int,
    rng: np.random.Generator,
) -> tuple[np.ndarray, ...]:
    sentences, words = tokens_of(counts)

    def mixed(alpha: float, senses: np.ndarray) -> np.ndarray:
        """Draws × tokens probabilities, under a θ for each draw and sentence."""
        theta = draw_dirichlet(rng, np.full((size, senses.shape[-2], counts.shape[0]), alpha), 1)
        return (theta[..., sentences] * senses[..., words]).sum(axis=1)

    kappa = rng.beta(priors.gamma, priors.gamma, size)
    omega = draw_dirichlet(rng, np.full((size, len(word_senses)), priors.delta), 1)
    literal = rng.random((size, counts.shape[0])) < kappa[:, None]
    beta = np.broadcast_to(priors.beta, (size, priors.phrase_senses, counts.shape[1]))
    own = mixed(priors.phrase_alpha, draw_dirichlet(rng, beta, 2))
    by_words = sum(
        share[:, None] * mixed(priors.word_alpha, senses)
        for share, senses in zip(omega.T, word_senses, strict=True)
    )
    chances = np.where(literal[:, sentences], by_words, own)
    chances = (1 - priors.background_share) * chances + priors.from_background(words)
    return np.log(np.maximum(chances, 1e-300)).sum(axis=1), kappa, omega, literal
