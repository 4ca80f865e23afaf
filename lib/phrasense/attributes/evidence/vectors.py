"""Word vectors over attributes: stored, looked up and composed."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from phrasense.attributes.extraction.counts import Counts
from phrasense.corpus.arrays import as_numpy, flat, lists
from phrasense.schemas.attributes import VECTORS

COMPOSITIONS = {"add": np.add, "multiply": np.multiply}


def frequent_words(counts: Counts, min_count: int) -> np.ndarray:
    """The columns of the words that get a vector."""
    return np.flatnonzero(counts.matrix.sum(axis=0) >= min_count)


def vector_table(counts: Counts, columns: np.ndarray, components: np.ndarray) -> pa.Table:
    """A VECTORS table from `components`, attributes by the words in `columns`."""
    offsets = np.arange(len(columns) + 1) * len(components)
    return VECTORS.table(
        {
            "role": [counts.words[column][0] for column in columns],
            "word": [counts.words[column][1] for column in columns],
            "vector": lists(offsets, components.T.astype(np.float32).ravel()),
        }
    )


class WordVectors:
    def __init__(self, table: pa.Table, dimensions: int) -> None:
        words = zip(table["role"].to_pylist(), table["word"].to_pylist(), strict=True)
        self._row_of = {word: row for row, word in enumerate(words)}
        known = as_numpy(flat(table["vector"])).reshape(table.num_rows, dimensions)
        self._matrix = np.vstack([known, np.zeros((1, dimensions))])

    def of(self, role: str, words: Sequence[str]) -> np.ndarray:
        """A row for each word: zeros if it has no vector."""
        return self._matrix[[self._row_of.get((role, word), -1) for word in words]]

    def compose(self, adjectives: Sequence[str], nouns: Sequence[str], how: str) -> np.ndarray:
        return COMPOSITIONS[how](self.of("adjective", adjectives), self.of("noun", nouns))
