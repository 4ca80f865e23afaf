"""Choose the sentences worth parsing by the words that they hold."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.arrays import as_numpy, flat, lengths_of


def containing(sentences: pa.Table, words: Iterable[str]) -> np.ndarray:
    """Which sentences have one of the lower-case words, as a token or as the corpus's lemma."""
    wanted = pa.array(sorted(words), pa.string())
    found = np.zeros(sentences.num_rows, dtype=bool)
    for column in (sentences["form"], sentences["lemma"]):
        tokens = flat(column).dictionary_encode()
        is_wanted = as_numpy(pc.is_in(pc.utf8_lower(tokens.dictionary), wanted))
        hits = np.flatnonzero(is_wanted[as_numpy(tokens.indices)])
        found[np.searchsorted(np.cumsum(lengths_of(column)), hits, side="right")] = True
    return found
