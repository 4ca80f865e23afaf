"""Unparsed sentences as one row of lower-case tokens, indexed by word."""

from collections.abc import Iterable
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

    @cached_property
    def _index(self) -> sparse.csc_array:
        """Places × words. Converting a sparse matrix sorts in linear time."""
        size = len(self.sentence)
        entries = (np.ones(size, dtype=bool), self.tokens.codes, np.arange(size + 1))
        return sparse.csr_array(entries, shape=(size, len(self._code_of))).tocsc()

    def _codes(self, forms: Iterable[str]) -> list[int]:
        return [self._code_of[form] for form in forms if form in self._code_of]

    def count(self, forms: Iterable[str]) -> int:
        starts = self._index.indptr
        return sum(starts[code + 1] - starts[code] for code in self._codes(forms))

    def places(self, forms: Iterable[str]) -> np.ndarray:
        starts, places = self._index.indptr, self._index.indices
        found = [places[starts[code] : starts[code + 1]] for code in self._codes(forms)]
        return np.sort(np.concatenate([np.empty(0, np.intp), *found]))

    def nearest(self, places: np.ndarray, forms: Iterable[str], reach: int) -> np.ndarray:
        """The nearest of `forms` in each place's sentence, or -1. A negative reach looks back."""
        there = places[:, None] + np.sign(reach) * np.arange(1, abs(reach) + 1)
        inside = there.clip(0, len(self.sentence) - 1)
        hits = (inside == there) & (self.sentence[inside] == self.sentence[places, None])
        hits &= (self.tokens.codes[inside][..., None] == self._codes(forms)).any(axis=-1)
        return np.where(hits.any(axis=1), there[np.arange(len(there)), hits.argmax(axis=1)], -1)
