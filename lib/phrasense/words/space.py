"""Word similarity from the whole corpus: positive PMI of neighbours, reduced by SVD."""

import numpy as np
import pyarrow as pa
from scipy import sparse

from phrasense.corpus.arrays import Column, lists
from phrasense.run.schemas.words import DIMENSIONS, WORD_SPACE
from phrasense.words.cooccurrence import Cooccurrences
from phrasense.words.weighting import association, unit

# Powers below 1 give rare contexts, and the lesser singular directions, more weight.
_CONTEXT_POWER = 0.75
_SINGULAR_POWER = 0.25
# Rare words are too noisy to choose the axes, and are only projected on them.
_WORDS_FOR_AXES = 20_000
_BLOCK = 2_000
# Smoothing by this count keeps a pair that is coordinated only once from weighing much.
_JOINED_SMOOTHING = 2


def word_space(words: Column, counts: Cooccurrences) -> pa.Table:
    """A WORD_SPACE table."""
    vectors = _vectors(counts.near)
    peaks = np.abs(vectors).max(axis=1, keepdims=True)
    as_bytes = np.round(127 * vectors / np.where(peaks, peaks, 1)).astype(np.int8)
    joined = unit(association(counts.joined, _JOINED_SMOOTHING))
    return WORD_SPACE.table(
        {
            "word": words,
            "vector": [row.tobytes() for row in as_bytes],
            "joined": lists(joined.indptr, joined.indices),
            "joined_weights": lists(joined.indptr, joined.data),
        }
    )


def word_vectors(column: Column) -> np.ndarray:
    """Unit vectors from WORD_SPACE's bytes."""
    signed = np.frombuffer(b"".join(column.to_pylist()), np.int8)
    return unit(signed.reshape(-1, DIMENSIONS).astype(np.float32))


def _vectors(near: sparse.csr_array) -> np.ndarray:
    from scipy.linalg import eigh  # slow to import, and queries only read vectors

    words, contexts = near.shape
    vectors = np.zeros((words, DIMENSIONS), np.float32)
    if not near.nnz:
        return vectors
    chance = near.sum(axis=0) ** _CONTEXT_POWER
    chance = (chance / chance.sum()).astype(np.float32)
    gram = np.zeros((contexts, contexts), np.float32)
    for start in range(0, min(words, _WORDS_FOR_AXES), _BLOCK):
        block = _positive_pmi(near[start : start + _BLOCK], chance)
        gram += block.T @ block
    squares, axes = eigh(gram, subset_by_index=[max(contexts - DIMENSIONS, 0), contexts - 1])
    real = squares > squares[-1] * 1e-5
    axes = axes[:, real] * squares[real] ** ((_SINGULAR_POWER - 1) / 2)
    for start in range(0, words, _BLOCK):
        block = _positive_pmi(near[start : start + _BLOCK], chance)
        vectors[start : start + _BLOCK, : real.sum()] = unit(block @ axes)
    # What all words share would make any two of them look alike.
    if (seen := vectors.any(axis=1)).any():
        vectors[seen] -= vectors[seen].mean(axis=0)
    return vectors


def _positive_pmi(rows: sparse.csr_array, chance: np.ndarray) -> np.ndarray:
    cells = rows.tocoo()
    expected = rows.sum(axis=1)[cells.row] * chance[cells.col]
    block = np.zeros(rows.shape, np.float32)
    block[cells.row, cells.col] = np.maximum(np.log(cells.data / expected), 0)
    return block
