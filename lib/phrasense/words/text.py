"""Unparsed sentences as one row of lower-case tokens, indexed by word."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
import pyarrow as pa
from scipy import sparse

from phrasense.corpus.arrays import Labels, as_numpy, flat, lengths_of, offsets_of
from phrasense.english.tokens import normal_token


class Text:
    """Made from a table with `form` and `document`. A place is a token's index in the row."""

    def __init__(self, sentences: pa.Table) -> None:
        lengths = lengths_of(sentences["form"])
        self.offsets = offsets_of(lengths)
        self.sentence = np.repeat(np.arange(len(lengths)), lengths)
        self.document_of_sentence = as_numpy(sentences["document"])
        self.tokens = Labels.of(flat(sentences["form"])).mapped(normal_token)
        self._code_of = {name: code for code, name in enumerate(self.tokens.names)}
        self._holders: dict[frozenset[str], np.ndarray] = {}

    @cached_property
    def _index(self) -> sparse.csc_array:
        """Places × words. Converting a sparse matrix sorts in linear time."""
        size = len(self.sentence)
        entries = (np.ones(size, dtype=bool), self.tokens.codes, np.arange(size + 1))
        return sparse.csr_array(entries, shape=(size, len(self._code_of))).tocsc()

    def _codes(self, forms: Iterable[str]) -> list[int]:
        return [self._code_of[form] for form in forms if form in self._code_of]

    def places(self, forms: Iterable[str]) -> np.ndarray:
        starts, places = self._index.indptr, self._index.indices
        found = [places[starts[code] : starts[code + 1]] for code in self._codes(forms)]
        return np.sort(np.concatenate([np.empty(0, np.intp), *found]))

    def sentences_with(self, words: Sequence[frozenset[str]]) -> np.ndarray:
        """The rows that have a form of each of the words. It is quickest with the rarest first."""
        rows = self.sentence[self.places(words[0])]
        for forms in words[1:]:
            if len(rows) and forms not in self._holders:
                self._holders[forms] = np.zeros(len(self.offsets), bool)
                self._holders[forms][self.sentence[self.places(forms)]] = True
            rows = rows[self._holders[forms][rows]] if len(rows) else rows
        return rows

    def words_of(self, row: int) -> list[str]:
        return self.tokens.at(np.arange(self.offsets[row], self.offsets[row + 1]))
