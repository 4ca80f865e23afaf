"""Vectors for texts: from MiniLM, or from a model of the user's."""

from collections.abc import Sequence

import numpy as np

from phrasense.encoder import minilm
from phrasense.files.locations import MINILM

__all__ = ["MINILM", "encode"]


def encode(texts: Sequence[str], model: str = MINILM) -> np.ndarray:
    """A unit vector for each text. The encoder cuts off a text that is too long for it."""
    if model == MINILM:
        return minilm.encode(texts)
    from phrasense.encoder import transformer

    return transformer.encode(texts, model)
