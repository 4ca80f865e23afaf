"""Any sentence-transformers model, from Hugging Face or a folder. Needs the `encoder` extra."""

import importlib.util
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np

from phrasense.errors import PhrasenseError

BATCH_SIZE = 64


def encode(texts: Sequence[str], model: str) -> np.ndarray:
    """A unit vector for each text. The encoder cuts off a text that is too long for it."""
    encoder = load_encoder(model)
    # No texts still give a matrix of the right width.
    vectors = encoder.encode(
        list(texts) or [""],
        batch_size=BATCH_SIZE,
        normalize_embeddings=True,
        show_progress_bar=False,
    )
    return np.asarray(vectors, dtype=np.float32)[: len(texts)]


def _require_extra() -> None:
    if importlib.util.find_spec("sentence_transformers") is None:
        raise PhrasenseError(
            "encoder.model needs sentence-transformers. Install it with "
            "pip install 'phrasense[encoder]' (in a checkout: .venv/bin/pip install '.[encoder]'), "
            "or remove encoder.model from the config to use the default encoder."
        )


@cache
def load_encoder(model: str) -> Any:
    """Downloads the model if need be. Once it is in Hugging Face's cache, no network is used."""
    _require_extra()
    from sentence_transformers import SentenceTransformer
    from transformers.utils.logging import disable_progress_bar

    disable_progress_bar()
    with suppress(OSError, ValueError):
        return SentenceTransformer(model, local_files_only=True)
    try:
        return SentenceTransformer(model)
    except Exception as error:  # The hub's client passes on the errors of its HTTP library.
        raise PhrasenseError(
            f"encoder.model: {model} can't be loaded ({str(error).strip():.300}). Name a "
            "sentence-transformers model on huggingface.co, or a folder that holds one."
        ) from error
