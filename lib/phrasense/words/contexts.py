"""The context of a use: the nearest vocabulary words on each side, within its document.

A stored context has the use in its middle, and -1 for a target word or beyond the document.
"""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
from scipy import sparse

from phrasense.corpus.arrays import Column, as_numpy, flat, lists
from phrasense.words.context_words import ContextWords
from phrasense.words.text import Text

# A phrase's contexts are stored so many times as wide as the window, for the extended model.
WIDER = 2
_HALF_WEIGHT_DISTANCE = 4


class ContextReader:
    def __init__(self, text: Text, vocabulary: ContextWords) -> None:
        words = vocabulary.numbers(text.tokens.names)[text.tokens.codes]
        self._text, self._vocabulary = text, vocabulary
        self._places = np.flatnonzero(words >= 0)
        # The last entry belongs to no document, and is what lies beyond either end.
        self._words = np.append(words[self._places], -1).astype(np.int16)
        self._documents = np.append(text.document_of_sentence[text.sentence[self._places]], -1)

    def around(self, places: np.ndarray, targets: Iterable[str], window: int) -> pa.ListArray:
        """The words around each place, without any form of the target words."""
        steps = np.arange(-window, window + 1)
        near = (self._places.searchsorted(places)[:, None] + steps).clip(-1, len(self._places))
        documents = self._text.document_of_sentence[self._text.sentence[places]]
        words = self._words[near]
        words[self._documents[near] != documents[:, None]] = -1
        words[np.isin(words, self._vocabulary.numbers(list(targets)))] = -1
        return lists(np.arange(len(places) + 1) * len(steps), words.ravel())


def _tokens(contexts: Column) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each context word's row, number and distance from the use."""
    words = as_numpy(flat(contexts))
    width = len(words) // max(len(contexts), 1) or 1
    rows, columns = np.divmod(np.flatnonzero(words >= 0), width)
    return rows, words[words >= 0].astype(np.intp), abs(columns - width // 2)


def context_counts(contexts: Column, n_words: int, window: float = np.inf) -> sparse.csr_array:
    """Contexts × words: 1 where the word is within the window.

    A repeated word counts once, since repeats are far from independent evidence.
    """
    rows, words, distances = _tokens(contexts)
    near = distances <= window
    cells = (np.ones(near.sum(), bool), (rows[near], words[near]))
    return sparse.csr_array(cells, (len(contexts), n_words)).astype(np.int32)


def context_weights(contexts: Column, n_words: int) -> sparse.csr_array:
    """Contexts × words, where a word weighs less the farther it stands."""
    rows, words, distances = _tokens(contexts)
    return sparse.csr_array((nearness(distances), (rows, words)), (len(contexts), n_words))


def nearness(distances: np.ndarray) -> np.ndarray:
    return (1 / (1 + distances / _HALF_WEIGHT_DISTANCE)).astype(np.float32)
