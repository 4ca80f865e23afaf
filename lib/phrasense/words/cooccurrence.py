"""Count, in unparsed shards, which words stand near each other and which are coordinated.

The vocabulary and the contexts are capped, so memory is bounded whatever the corpus's size.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from phrasense.corpus.arrays import Column, as_numpy, flat, lengths_of, lists, offsets_of
from phrasense.run.schemas.words import COOCCURRENCES

CONTEXTS = 5_000
# The commonest words say little about their neighbours, so the window steps over them.
COMMONEST_SKIPPED = 60
WINDOW = 3
# Words in contrast (*hot or cold*) more surely lie on one scale than words in a list do.
_JOINING_WEIGHTS = {",": 1, "and": 2, "or": 4, "nor": 4, "but": 4, "yet": 4}


class Cooccurrences(NamedTuple):
    """`near` is words by contexts, which are the commonest words; `joined` is words by words."""

    near: sparse.csr_array
    joined: sparse.csr_array

    @classmethod
    def from_table(cls, table: pa.Table) -> "Cooccurrences":
        words = table.num_rows
        return cls(
            from_lists(table["near"], table["near_counts"], min(words, CONTEXTS)),
            from_lists(table["joined"], table["joined_counts"], words),
        )

    def to_table(self) -> pa.Table:
        columns = {}
        for name, matrix in self._asdict().items():
            columns[name] = lists(matrix.indptr, matrix.indices)
            columns[f"{name}_counts"] = lists(matrix.indptr, matrix.data)
        return COOCCURRENCES.table(columns)


def from_lists(places: Column, values: Column, width: int) -> sparse.csr_array:
    offsets = offsets_of(lengths_of(places)).astype(np.int32)
    parts = as_numpy(flat(values)), as_numpy(flat(places)), offsets
    return sparse.csr_array(parts, shape=(len(places), width))


def count_cooccurrences(sentences: Column, words: Column) -> Cooccurrences:
    """The counts in a column of token lists. No pair crosses the end of a sentence."""
    tokens = flat(sentences).dictionary_encode()
    types, codes = pc.utf8_lower(tokens.dictionary), as_numpy(tokens.indices)
    word = as_numpy(pc.index_in(types, words).fill_null(-1))[codes]
    joining = np.array([_JOINING_WEIGHTS.get(form, 0) for form in types.to_pylist()], np.int32)
    sentence = np.repeat(np.arange(len(sentences), dtype=np.int32), lengths_of(sentences))
    return Cooccurrences(
        _near(word, sentence, len(words)), _joined(word, sentence, joining[codes], len(words))
    )


def _near(word: np.ndarray, sentence: np.ndarray, words: int) -> sparse.csr_array:
    word, sentence = word[word >= COMMONEST_SKIPPED], sentence[word >= COMMONEST_SKIPPED]
    rows, columns = [], []
    for gap in range(1, WINDOW + 1):
        together = sentence[:-gap] == sentence[gap:]
        for own, context in ((word[:-gap], word[gap:]), (word[gap:], word[:-gap])):
            counted = together & (context < CONTEXTS)
            rows.append(own[counted])
            columns.append(context[counted])
    places = np.concatenate(rows), np.concatenate(columns)
    ones = np.ones(len(places[0]), np.int32)
    return sparse.csr_array((ones, places), shape=(words, min(words, CONTEXTS)))


def _joined(
    word: np.ndarray, sentence: np.ndarray, weight: np.ndarray, words: int
) -> sparse.csr_array:
    first, second, weight = word[:-2], word[2:], weight[1:-1]
    counted = (weight > 0) & (sentence[:-2] == sentence[2:])
    counted &= (first >= 0) & (second >= 0) & (first != second)
    places = first[counted], second[counted]
    one_way = sparse.csr_array((weight[counted], places), shape=(words, words))
    return one_way + one_way.T


def add_up(parts: Iterable[Cooccurrences], words: int) -> Cooccurrences:
    """Adding copies both matrices, so the parts are gathered before they join a large total."""
    near = sparse.csr_array((words, min(words, CONTEXTS)), dtype=np.int32)
    total = gathered = nothing = Cooccurrences(
        near, sparse.csr_array((words, words), dtype=np.int32)
    )
    for part in parts:
        gathered = _sum(gathered, part)
        if gathered.near.nnz > total.near.nnz / 8:
            total, gathered = _sum(total, gathered), nothing
    return _sum(total, gathered)


def _sum(one: Cooccurrences, other: Cooccurrences) -> Cooccurrences:
    return Cooccurrences(one.near + other.near, one.joined + other.joined)
