"""The texts that the encoder sees, and their vectors: stored ones where there are any."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import as_numpy, flat, lengths_of
from phrasense.encoder import encode
from phrasense.phrases.pairs import Pair
from phrasense.run.schemas.attributes import EMBEDDINGS, Attribute
from phrasense.words.weighting import unit


def _name(attribute: Attribute) -> str:
    return attribute["name"].lower().replace("_", " ")


def _defined(attribute: Attribute) -> str:
    return ": ".join(filter(None, [_name(attribute), attribute["definition"]]))


def embedding_table(
    attributes: Sequence[Attribute], pairs: Sequence[Pair], encoder: str
) -> pa.Table:
    described = [text(attribute) for attribute in attributes for text in (_name, _defined)]
    texts = sorted({*described, *(text for pair in pairs for text in (pair.adjective, pair.text))})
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

    def adjectives(self, pairs: Sequence[Pair]) -> np.ndarray:
        return self.of([pair.adjective for pair in pairs])

    def phrases(self, pairs: Sequence[Pair]) -> np.ndarray:
        return self.of([pair.text for pair in pairs])

    def names(self, attributes: Sequence[Attribute]) -> np.ndarray:
        return self.of(list(map(_name, attributes)))

    def attributes(self, attributes: Sequence[Attribute], definition_weight: float) -> np.ndarray:
        defined = self.of(list(map(_defined, attributes)))
        return unit(self.names(attributes) + definition_weight * defined)
