"""The texts that the encoder sees, and their vectors: stored ones where there are any."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from phrasense.artifacts import Row
from phrasense.attributes.training import words_of
from phrasense.corpus.arrays import as_numpy, flat, lengths_of
from phrasense.encoder import encode
from phrasense.schemas.attributes import EMBEDDINGS
from phrasense.words.weighting import unit_rows

_DEFINITION_WEIGHT = 2


def _name(attribute: Row) -> str:
    return attribute["name"].lower().replace("_", " ")


def _defined(attribute: Row) -> str:
    return ": ".join(filter(None, [_name(attribute), attribute["definition"]]))


def _phrases(adjectives: Sequence[str], nouns: Sequence[str]) -> list[str]:
    return [f"{adjective} {noun}" for adjective, noun in zip(adjectives, nouns, strict=True)]


def embedding_table(attributes: Sequence[Row], phrases: Sequence[Row], encoder: str) -> pa.Table:
    adjectives, nouns = words_of(phrases)
    described = [text(attribute) for attribute in attributes for text in (_name, _defined)]
    texts = sorted({*described, *adjectives, *_phrases(adjectives, nouns)})
    return EMBEDDINGS.table({"text": texts, "vector": list(encode(texts, encoder))})


class Embeddings:
    def __init__(self, table: pa.Table, encoder: str) -> None:
        self._width = lengths_of(table["vector"]).max(initial=0)
        vectors = as_numpy(flat(table["vector"])).reshape(table.num_rows, self._width)
        self._stored = dict(zip(table["text"].to_pylist(), vectors, strict=True))
        self._encoder = encoder

    def of(self, texts: Sequence[str]) -> np.ndarray:
        known = self._stored
        if new := sorted(set(texts) - known.keys()):
            known = known | dict(zip(new, encode(new, self._encoder), strict=True))
        return np.array([known[text] for text in texts], np.float32).reshape(-1, self._width)

    def phrases(self, adjectives: Sequence[str], nouns: Sequence[str]) -> np.ndarray:
        return self.of(_phrases(adjectives, nouns))

    def names(self, attributes: Sequence[Row]) -> np.ndarray:
        return self.of(list(map(_name, attributes)))

    def attributes(self, attributes: Sequence[Row]) -> np.ndarray:
        defined = self.of(list(map(_defined, attributes)))
        return unit_rows(self.names(attributes) + _DEFINITION_WEIGHT * defined)
