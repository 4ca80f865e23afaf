"""Word vectors over attributes: stored, looked up and composed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from phrasense.attributes.scores import Scores, words_of
from phrasense.corpus.arrays import as_numpy, flat, lists
from phrasense.phrases.pairs import Pair
from phrasense.run.models import ModelRecord
from phrasense.run.schemas.attributes import VECTORS, Attribute
from phrasense.study.attributes.extraction.counts import Counts, count_matrix

COMPOSITIONS = {"add": np.add, "multiply": np.multiply}


@dataclass(frozen=True, kw_only=True)
class PaperModel(ModelRecord):
    """Gives each word a vector over the attributes, from the counts of paths or of patterns.

    `components` takes the settings, the counts and the columns of the words that get a vector.
    Controlled LDA has none, as a rule of its own samples it. `short_name` is the paper's.
    """

    short_name: str
    counted: str = "path"
    components: Callable[[Any, Counts, np.ndarray], np.ndarray] | None = None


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


def count_vectors(
    model: PaperModel, pseudo_documents: pa.Table, attributes: Sequence[Attribute], min_count: int
) -> pa.Table:
    """The VECTORS of a model that needs no sampling."""
    assert model.components
    counts = count_matrix(pseudo_documents, attributes, model.counted)
    columns = frequent_words(counts, min_count)
    return vector_table(counts, columns, model.components(model.settings, counts, columns))


class WordVectors:
    def __init__(self, table: pa.Table, dimensions: int) -> None:
        words = zip(table["role"].to_pylist(), table["word"].to_pylist(), strict=True)
        self._row_of = {word: row for row, word in enumerate(words)}
        known = as_numpy(flat(table["vector"])).reshape(table.num_rows, dimensions)
        self._matrix = np.vstack([known, np.zeros((1, dimensions))])

    def of(self, role: str, words: Sequence[str]) -> np.ndarray:
        """A row for each word: zeros if it has no vector."""
        return self._matrix[[self._row_of.get((role, word), -1) for word in words]]

    def compose(self, pairs: Sequence[Pair], how: str) -> Scores:
        """A lone adjective has its own vector."""
        adjectives, nouns = (self.of(role, words_of(pairs, role)) for role in ("adjective", "noun"))
        alone = np.array([not pair.noun for pair in pairs], bool)[:, None]
        composed = np.where(alone, adjectives, COMPOSITIONS[how](adjectives, nouns))
        return Scores(composed, adjectives, nouns)
