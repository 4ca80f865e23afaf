"""Vectors for texts and for spans in their context: from MiniLM, or from a model of the user's."""

from collections.abc import Sequence

import numpy as np

from phrasense.encoder import minilm, transformer
from phrasense.encoder.files import MINILM
from phrasense.phrases.uses import Use

__all__ = ["MINILM", "encode", "span_vectors"]


def encode(texts: Sequence[str], model: str = MINILM) -> np.ndarray:
    """A unit vector for each text. The encoder cuts off a text that is too long for it."""
    return minilm.encode(texts) if model == MINILM else transformer.encode(texts, model)


def span_vectors(spans: Sequence[Use], model: str = MINILM) -> np.ndarray:
    """The unit mean of each span's tokens, at two thirds of the network's depth."""
    if model == MINILM:
        return minilm.span_vectors(spans, [2 * minilm.DEPTH // 3])[:, 0]
    return transformer.span_vectors(spans, model)
