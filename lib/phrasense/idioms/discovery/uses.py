"""Sample the uses of the shortlisted candidates, a shard at a time."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.arrays import as_numpy, flat, lengths_of, lists, offsets_of
from phrasense.corpus.shards import sentence_texts
from phrasense.idioms.discovery.sequences import occurrences
from phrasense.run.schemas.discovery import SHORTLIST_USES
from phrasense.words.context_words import ContextWords
from phrasense.words.contexts import ContextReader
from phrasense.words.text import Text

# About so many uses of a candidate are kept from the whole corpus, which bounds the sample.
SAMPLED_USES = 30
# So many tokens are kept on each side, to find the rest of a longer idiom.
MARGIN = 4
_WINDOW = 12
COLUMNS = ("document", "hash", "text", "form")


def sample_uses(
    sentences: pa.Table, shortlist: pa.Table, words: list[str], context_words: ContextWords
) -> pa.Table:
    """SHORTLIST_USES. A sentence's hash decides whether it is taken, so shards need not confer."""
    text = Text(sentences)
    found = occurrences(sentences, words)
    keys = as_numpy(flat(shortlist["keys"]))
    owners = np.repeat(np.arange(len(shortlist)), lengths_of(shortlist["keys"]))
    places = as_numpy(pc.index_in(pa.array(found.key), pa.array(keys)).fill_null(-1))
    listed = np.flatnonzero(places >= 0)
    candidate = owners[places[listed]]
    draws = as_numpy(sentences["hash"])[found.row[listed]] / 2**64
    taken = draws * as_numpy(shortlist["count"])[candidate] < SAMPLED_USES
    _, row, start, last = (column[listed[taken]] for column in found)

    def tokens(begin: np.ndarray, end: np.ndarray) -> pa.ListArray:
        begin, end = np.maximum(begin, text.offsets[row]), np.minimum(end, text.offsets[row + 1])
        offsets = offsets_of(end - begin)
        own = np.arange(offsets[-1]) + np.repeat(begin - offsets[:-1], end - begin)
        return lists(offsets, names.take(text.tokens.codes[own]))

    names = pa.array(text.tokens.names, pa.string())
    return SHORTLIST_USES.table(
        {
            "candidate": candidate[taken],
            "before": tokens(start - MARGIN, start),
            "words": tokens(start, last + 1),
            "after": tokens(last + 1, last + 1 + MARGIN),
            "context": ContextReader(text, context_words).around(last, [], _WINDOW),
            "sentence": sentence_texts(sentences.take(row)),
        }
    )
