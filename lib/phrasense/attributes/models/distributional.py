"""The `distributional` model: words scored against the attributes' stored profiles."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.artifacts import Row
from phrasense.attributes.evidence.spelling import relatedness
from phrasense.attributes.scores import Scores
from phrasense.corpus.arrays import Column, Labels, as_numpy, flat, lengths_of
from phrasense.schemas.attributes import DIMENSIONS
from phrasense.words.weighting import softmax, unit_rows

_SPELLING_WEIGHTS = {"nouns": 4, "synonyms": 3.5}
_LIKENESS = 0.55, 0.85


def word_vectors(column: Column) -> np.ndarray:
    """Unit vectors from WORD_SPACE's bytes."""
    signed = np.frombuffer(b"".join(column.to_pylist()), np.int8)
    return unit_rows(signed.reshape(-1, DIMENSIONS).astype(np.float32))


class Distributional:
    def __init__(
        self, space: pa.Table, profiles: pa.Table, attributes: Sequence[Row], spelling: bool
    ) -> None:
        self._space = space
        self._profiles = {
            role: profiles.filter(pc.equal(profiles["role"], role))
            for role in ("adjective", "noun")
        }
        self._attributes = attributes
        self._spelling = spelling

    def __call__(self, adjectives: Sequence[str], nouns: Sequence[str]) -> Scores:
        """A noun alone says too little, so a phrase with an unknown adjective is unknown."""
        evidence = self.evidence("adjective", adjectives)
        known = evidence.any(axis=1, keepdims=True)
        return Scores.product(softmax(evidence) * known, softmax(self.evidence("noun", nouns)))

    def evidence(self, role: str, words: Sequence[str]) -> np.ndarray:
        """Words by attributes, on the scale of log odds. An unknown word has zeros."""
        distinct = Labels.of(pa.array(words, pa.string()))
        profiles = self._profiles[role]
        directions = as_numpy(flat(profiles["direction"])).reshape(-1, DIMENSIONS)
        total = self._vectors(distinct.names) @ directions.T
        word = pc.index_in(flat(profiles["words"]), pa.array(distinct.names, pa.string()))
        found = as_numpy(word.is_valid())
        attribute = np.repeat(np.arange(len(directions)), lengths_of(profiles["words"]))
        scores = as_numpy(flat(profiles["scores"]))
        total[as_numpy(word.drop_null()), attribute[found]] += scores[found]
        if role == "adjective" and self._spelling:
            for field, weight in _SPELLING_WEIGHTS.items():
                terms = [each[field] for each in self._attributes]
                total += weight * relatedness(distinct.names, terms, *_LIKENESS).toarray()
        return total[distinct.codes]

    def _vectors(self, words: Sequence[str]) -> np.ndarray:
        """A hyphenated word that has no vector gets the sum of its parts'."""
        wanted = pa.array({*words, *(p for word in words for p in word.split("-"))}, pa.string())
        rows = self._space.filter(pc.is_in(self._space["word"], wanted))
        vector_of = dict(zip(rows["word"].to_pylist(), word_vectors(rows["vector"]), strict=True))
        vectors = np.zeros((len(words), DIMENSIONS), np.float32)
        for vector, word in zip(vectors, words, strict=True):
            for part in [word] if word in vector_of else word.split("-"):
                vector += vector_of.get(part, 0)
        return unit_rows(vectors)
