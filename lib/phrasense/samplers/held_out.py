"""New documents under fixed topics."""

import numpy as np
from scipy import sparse

from phrasense.samplers.moves import move_tokens
from phrasense.samplers.state import State
from phrasense.samplers.tokens import Floats, unroll

# φ serves as a prior of so many tokens that the new ones can't shift it.
_FIXED_MASS = 1e14
_SCORED_ENTRIES = 2**22


def infer(
    counts: sparse.csr_array, phi: Floats, alpha: Floats, sweeps: int, rng: np.random.Generator
) -> Floats:
    """The posterior mean of θ, from the second half of a chain."""
    seen = np.unique(counts.indices)
    if not seen.size:
        return np.tile(alpha / alpha.sum(), (counts.shape[0], 1))
    counts = counts[:, seen]
    docs, words = unroll(counts)
    state = State(docs, words, rng.integers(alpha.size, size=docs.size), counts.shape, alpha.size)
    state.docs.set_prior(alpha[None])
    state.words.set_prior(_FIXED_MASS * np.ascontiguousarray(phi[:, seen].T))
    state.beta_sum = _FIXED_MASS
    total = np.zeros((counts.shape[0], alpha.size))
    for sweep in range(sweeps):
        move_tokens(state, state.words, rng)
        move_tokens(state, state.docs, rng)
        if sweep >= sweeps // 2:
            total += state.docs.table() + alpha
    return np.asarray(total / total.sum(axis=1, keepdims=True))


def perplexity(
    counts: sparse.csr_array, phi: Floats, alpha: Floats, sweeps: int, rng: np.random.Generator
) -> float:
    """Document completion: each token is, by a coin's toss, either shown or scored."""
    shown = counts.copy()
    shown.data = rng.binomial(counts.data, 0.5)
    shown.eliminate_zeros()
    scored = (counts - shown).tocoo()
    if not scored.nnz:
        raise ValueError("counts have too few tokens to hold any out")
    theta, total = infer(shown, phi, alpha, sweeps, rng), 0.0
    for cells in np.array_split(
        np.arange(scored.nnz), 1 + scored.nnz * len(phi) // _SCORED_ENTRIES
    ):
        chances = np.vecdot(theta[scored.row[cells]], phi.T[scored.col[cells]])
        total += scored.data[cells] @ np.log(chances)
    return float(np.exp(-total / scored.sum()))
