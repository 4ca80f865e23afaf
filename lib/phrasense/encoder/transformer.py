"""Any sentence-transformers model, from Hugging Face or a folder. Needs the `encoder` extra."""

import importlib.util
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import numpy as np

from phrasense.errors import PhrasenseError
from phrasense.files.downloads import cached, scratch_folder
from phrasense.files.locations import cache_folder

BATCH_SIZE = 64


def encode(texts: Sequence[str], model: str) -> np.ndarray:
    """A unit vector for each text. The encoder cuts off a text that is too long for it."""
    encoder = load_encoder(model)
    # No texts still give a matrix of the right width.
    vectors = encoder.encode(
        list(texts) or [""],
        prompt=_prompt(model),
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
    """Downloads the model if need be. Once it is in the cache, no network is used."""
    _require_extra()
    from sentence_transformers import SentenceTransformer
    from transformers.utils.logging import disable_progress_bar

    disable_progress_bar()

    def download(target: Path) -> None:
        # Saved whole, since a partly filled hub cache would load as a different model.
        with scratch_folder() as scratch:
            SentenceTransformer(model, cache_folder=str(scratch)).save(
                str(scratch / "whole"), create_model_card=False
            )
            (scratch / "whole").rename(target)

    try:
        folder = Path(model)
        if not folder.is_dir():
            folder = cached(cache_folder() / "encoders" / quote(model, safe=""), download)
        return SentenceTransformer(str(folder), local_files_only=True)
    except Exception as error:  # The hub's client passes on the errors of its HTTP library.
        raise PhrasenseError(
            f"encoder.model: {model} can't be loaded ({str(error).strip():.300}). Name a "
            "sentence-transformers model on huggingface.co, or a folder that holds one."
        ) from error


def _prompt(model: str) -> str:
    """What the model was trained to find before a text. The e5 models don't record theirs."""
    encoder = load_encoder(model)
    own = encoder.prompts.get(encoder.default_prompt_name)
    return own or ("query: " if re.search(r"\be5-", Path(model).name) else "")
