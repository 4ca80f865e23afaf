"""Count matrices, checked and unrolled into tokens."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]

MAX_TOKENS = 2**31 - 1
SHORT_DOCUMENT = 100


def count_matrix(counts: Any) -> sparse.csr_array:
    """A private, canonical copy of a documents × words matrix, sparse or dense."""
    if not sparse.issparse(counts):
        counts = np.asarray(counts)
    if counts.ndim != 2:
        raise ValueError(f"counts must be documents × words, not of shape {counts.shape}")
    if counts.dtype.kind not in "biuf":
        raise ValueError(f"counts must be numbers, not {counts.dtype}")
    # Floats hold any allowed count exactly, and repeated entries can't overflow when summed.
    matrix = sparse.csr_array(counts.astype(np.float64))
    matrix.sum_duplicates()
    values = matrix.data
    if not (np.isfinite(values) & (values >= 0) & (values == np.floor(values))).all():
        raise ValueError("counts must be whole numbers, none of them negative")
    if values.sum() > MAX_TOKENS:
        raise ValueError(f"counts hold {values.sum():.0f} tokens; the limit is {MAX_TOKENS}")
    matrix.eliminate_zeros()
    return matrix.astype(np.int64)


def same_counts(known: sparse.csr_array, counts: Any) -> bool:
    """Whether `counts` equals a canonical matrix; quick when it is laid out alike."""

    def identical(other: Any) -> bool:
        return other.shape == known.shape and all(
            np.array_equal(getattr(other, part), getattr(known, part))
            for part in ("indptr", "indices", "data")
        )

    is_csr = sparse.issparse(counts) and counts.format == "csr"
    return (is_csr and identical(counts)) or identical(count_matrix(counts))


def unroll(counts: sparse.csr_array) -> tuple[Ints, Ints]:
    """Every token's document and word, ordered by word and then by document."""
    cells = counts.tocsc().tocoo()
    docs, words = cells.row.astype(np.intp), cells.col.astype(np.intp)
    return docs.repeat(cells.data), words.repeat(cells.data)


def has_short_documents(lengths: Ints) -> bool:
    """Whether documents are like sentences rather than pseudo-documents, on average."""
    return bool(lengths.sum() <= SHORT_DOCUMENT * np.count_nonzero(lengths))


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """The ranges start, start + 1, …, start + length - 1, end to end."""
    shifts = (starts - lengths.cumsum() + lengths).repeat(lengths)
    return np.asarray(shifts + np.arange(shifts.size))


def sort_with_order(values: Ints) -> tuple[Ints, Ints]:
    """Sorted values below 2³¹, and where each stood: several times as fast as a stable argsort."""
    bits = values.size.bit_length()
    keys = np.sort((values << bits) | np.arange(values.size))
    return keys >> bits, keys & (2**bits - 1)
