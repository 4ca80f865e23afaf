"""Find the gold sets' sentences in a corpus, so that no model learns from what it is scored on.

Copies differ in their tokens, quotation marks and sentence breaks, so sentences are compared by
runs of their letters and digits alone.
"""

import re
from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.arrays import as_numpy, offsets_of
from phrasense.files import StrPath
from phrasense.run.schemas.evaluation import HELD_OUT

# About nine words. A shorter sentence must match as a whole.
_RUN = 40
# A corpus sentence is tried at its start, at its end, and every so many letters between.
_STEP = 20
_NOT_LETTERS = bytes(byte for byte in range(256) if not bytes([byte]).isalnum())
_BREAK = re.compile(r"(?<=[.!?;:])\s")
_FEWEST_WORDS_OF_A_PART = 4
_ODD_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def hashes_of(sentences: Iterable[str]) -> np.ndarray:
    """Sorted: every run of the sentences, and of the parts into which a corpus may cut them."""
    texts = set(filter(_letters, sentences))
    parts = {part for text in texts for part in _BREAK.split(text)}
    texts.update(part for part in parts if len(part.split()) >= _FEWEST_WORDS_OF_A_PART)
    return np.unique(_runs(texts, 1)[0])


def is_held_out(table: pa.Table, lists: Iterable[StrPath]) -> np.ndarray:
    """For each row of a table with the column `form`. `lists` are HELD_OUT tables."""
    hashes, rows = _runs(pc.binary_join(table["form"], "").to_pylist(), _STEP)
    found = np.zeros(len(table), bool)
    for path in lists:
        if len(known := as_numpy(HELD_OUT.read(path)["hash"])):
            found[rows[known.take(np.searchsorted(known, hashes), mode="clip") == hashes]] = True
    return found


def without_held_out(table: pa.Table, lists: Iterable[StrPath]) -> pa.Table:
    return table.filter(~is_held_out(table, lists))


def _letters(text: str) -> bytes:
    return text.encode(errors="ignore").translate(None, _NOT_LETTERS).lower()


def _runs(texts: Iterable[str], step: int) -> tuple[np.ndarray, np.ndarray]:
    """The hash of each run, and the number of its text."""
    letters = [_letters(text).ljust(_RUN) for text in texts]
    last_starts = np.array([len(own) - _RUN for own in letters], int)
    numbers = (last_starts + step - 1) // step + 1
    rows = np.repeat(np.arange(len(letters)), numbers)
    within = (np.arange(len(rows)) - offsets_of(numbers)[rows]) * step
    starts = offsets_of(last_starts + _RUN)[rows] + np.minimum(within, last_starts[rows])
    joined = b"".join([*letters, bytes(8)])
    eight_from = np.ndarray(len(joined) - 7, "<u8", joined, strides=(1,))
    hashes = np.zeros(len(rows), np.uint64)
    for offset in range(0, _RUN, 8):
        hashes = (
            hashes ^ (hashes >> np.uint64(32)) ^ eight_from[starts + offset]
        ) * _ODD_MULTIPLIER
    return hashes, rows
