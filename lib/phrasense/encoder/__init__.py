"""Vectors for texts and for spans in their context: from MiniLM, or from a model of the user's."""

from collections.abc import Sequence

import numpy as np

from phrasense.encoder import minilm, transformer
from phrasense.encoder.minilm import MINILM, Span
from phrasense.encoder.transformer import load_encoder

__all__ = ["MINILM", "Span", "encode", "load_encoder"]


def encode(texts: Sequence[str], model: str = MINILM) -> np.ndarray:
    """A unit vector for each text. The encoder cuts off a text that is too long for it."""
    return minilm.encode(texts) if model == MINILM else transformer.encode(texts, model)
