"""Weighting and normalising the rows of a matrix."""

from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from scipy import sparse


def association(counts: "sparse.csr_array", smoothing: float = 1) -> "sparse.csr_array":
    """log((observed + s) / (expected + s)) where positive: PMI, damped for rare pairs."""
    from scipy import sparse  # slow to import

    cells = counts.tocoo()
    expected = counts.sum(axis=1)[cells.row] / max(counts.sum(), 1) * counts.sum(axis=0)[cells.col]
    weights = np.log((cells.data + smoothing) / (expected + smoothing)).astype(np.float32)
    kept = weights > 0
    return sparse.csr_array((weights[kept], (cells.row[kept], cells.col[kept])), shape=counts.shape)


def unit(vectors: Any) -> Any:
    """A vector, or a dense or sparse matrix, with rows of length 1. A row of zeros stays."""
    lengths = np.sqrt((vectors * vectors).sum(axis=-1))
    scale = (1 / np.where(lengths, lengths, 1)).astype(np.float32)
    if isinstance(vectors, np.ndarray):
        return vectors * scale[..., None]
    return vectors.multiply(scale[:, None]).tocsr()


def shares(scores: np.ndarray) -> np.ndarray:
    """Rows that sum to 1. A row of zeros stays."""
    totals = scores.sum(axis=-1, keepdims=True)
    return scores / np.where(totals, totals, 1)


def softmax(logits: np.ndarray) -> np.ndarray:
    """SciPy's takes longer to import than a query takes to answer."""
    return shares(np.exp(logits - logits.max(axis=-1, keepdims=True, initial=-np.inf), dtype=float))
