"""A vector for each word: RoBERTa's own for its common words, which are shipped as a table."""

from functools import cache, lru_cache

import numpy as np

from phrasense.attributes.readings.knowledge import FOLDER, arrays
from phrasense.encoder import minilm
from phrasense.words.weighting import unit

WORDS = FOLDER / "words.npz"


@lru_cache(20_000)
def word_vector(word: str, with_encoder: bool) -> np.ndarray:
    """A unit vector. That of a rare word is estimated from MiniLM's, and without it is zero."""
    stored, row = arrays(WORDS), _rows().get(word)
    if row is None and with_encoder:
        return unit(np.append(minilm.encode([word])[0], np.float32(1)) @ stored["from_minilm"])
    return unit(stored["vectors"][row or 0].astype(np.float32))


@cache
def _rows() -> dict[str, int]:
    """The first word is empty, stands for no word, and has zeros."""
    return {word: row for row, word in enumerate(arrays(WORDS)["words"].tolist())}
