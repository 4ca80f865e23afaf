"""Count the short word sequences of unparsed text that could be idioms.

A sequence is two words with up to two links between them: *red tape*, *paved the way*, *on the
fly*, *tip of the iceberg*. It is packed into one integer, so that a shard is counted at once.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import Labels, as_numpy, flat, lengths_of
from phrasense.english import function_words as closed
from phrasense.english.tokens import normal_token
from phrasense.run.schemas.discovery import SEQUENCES

# Past this many sequences the rarest are forgotten, which bounds the memory.
MOST_SEQUENCES = 10_000_000
# A use within so many sentences of the last one in its document belongs to the same passage.
PASSAGE = 100
DETERMINERS = ("", "a", "the", "one's", "no")
JOINERS = ("", "and", "or", *sorted(closed.PREPOSITIONS | closed.PARTICLES))
SAME_LINK = {"an": "a"} | dict.fromkeys(closed.POSSESSIVES, "one's")
_CLOSED = closed.DETERMINERS | closed.PRONOUNS | closed.AUXILIARIES | closed.CONJUNCTIONS
_CLOSED |= closed.NEGATIONS


class Parts(NamedTuple):
    """Rows of the vocabulary, and between them places in JOINERS and DETERMINERS."""

    first: np.ndarray
    joiner: np.ndarray
    determiner: np.ndarray
    last: np.ndarray

    @classmethod
    def of(cls, keys: np.ndarray) -> "Parts":
        return cls(keys >> 40, keys >> 32 & 0xFF, keys >> 24 & 0xFF, keys & 0xFFFFFF)

    @classmethod
    def only(cls, keys: np.ndarray, names: Sequence[str]) -> np.ndarray:
        """The keys with all but the named parts set to 0."""
        full = cls.of(np.array(-1))._asdict()
        return keys & cls(*(part * (name in names) for name, part in full.items())).keys()

    def keys(self) -> np.ndarray:
        return self.first << 40 | self.joiner << 32 | self.determiner << 24 | self.last


class Occurrences(NamedTuple):
    """`start` and `last` are places among all of a shard's tokens, and `row` is the sentence."""

    key: np.ndarray
    row: np.ndarray
    start: np.ndarray
    last: np.ndarray


def occurrences(sentences: pa.Table, words: Sequence[str]) -> Occurrences:
    """Only a sentence's first word may have a capital, which keeps names and titles out."""
    written = Labels.of(flat(sentences["form"]))
    tokens = written.mapped(normal_token)
    row = np.repeat(np.arange(len(sentences)), lengths_of(sentences["form"]))

    def numbered(names: Sequence[str], missing: int) -> np.ndarray:
        number = {name: place for place, name in enumerate(names)}
        own = [number.get(SAME_LINK.get(name, name), missing) for name in tokens.names]
        return np.array(own, np.int64)[tokens.codes]

    word, joiner, determiner = numbered(words, -1), numbered(JOINERS, 0), numbered(DETERMINERS, 0)
    is_lower = written.among(*filter(str.islower, written.names))
    is_hyphen = tokens.among("-")
    is_word = (word >= 0) & ~tokens.among(*_CLOSED, *(n for n in tokens.names if len(n) < 2))
    opens = is_word & (is_lower | (np.diff(row, prepend=-1) > 0)) & ~np.roll(is_hyphen, 1)
    closes = is_word & is_lower & (joiner == 0) & ~np.roll(is_hyphen, -1)

    # From each last word, step back over a determiner and a joiner. Each stop is a first word.
    last = np.flatnonzero(closes)
    own_determiner = determiner[last - 1]
    near = np.maximum(last - 1 - (own_determiner > 0), -1)
    is_joined = joiner[near] > 0
    start = np.concatenate([near, near[is_joined] - 1])
    own_joiner = np.concatenate([np.zeros_like(near), joiner[near[is_joined]]])
    own_determiner, last = (np.concatenate([a, a[is_joined]]) for a in (own_determiner, last))
    kept = (start >= 0) & opens[start] & (row[start] == row[last])
    keys = Parts(word[start], own_joiner, own_determiner, word[last]).keys()
    return Occurrences(keys[kept], row[last[kept]], start[kept], last[kept])


def count_sequences(sentences: pa.Table, words: Sequence[str]) -> pa.Table:
    """SEQUENCES for a table with `form` and `document`."""
    found = occurrences(sentences, words)
    order = np.lexsort((found.row, found.key))
    keys, rows = found.key[order], found.row[order]
    is_first = np.diff(keys, prepend=-1) > 0
    documents = as_numpy(sentences["document"])[rows]
    is_fresh = (np.diff(documents, prepend=-1) != 0) | (np.diff(rows, prepend=0) > PASSAGE)
    number = is_first.cumsum() - 1
    return SEQUENCES.table(
        {
            "key": keys[is_first],
            "count": np.bincount(number),
            "passages": np.bincount(number[is_first | is_fresh]),
        }
    )


def add_up(tables: Iterable[pa.Table]) -> pa.Table:
    """One SEQUENCES table for many, in the order of the keys."""
    held = [SEQUENCES.table([])]
    for table in tables:
        held.append(table)
        if sum(map(len, held[1:])) > len(held[0]) // 2:
            held = [_summed(pa.concat_tables(held))]
    return _summed(pa.concat_tables(held))


def _summed(table: pa.Table) -> pa.Table:
    # The parts are sorted already, which a stable sort makes use of.
    order = np.argsort(as_numpy(table["key"]), kind="stable")
    keys = as_numpy(table["key"])[order]
    starts = np.flatnonzero(np.diff(keys, prepend=-1))
    sums = {n: np.add.reduceat(as_numpy(table[n])[order], starts) for n in ("count", "passages")}
    summed = SEQUENCES.table({"key": keys[starts], **sums})
    if len(summed) > MOST_SEQUENCES:
        return summed.filter(sums["count"] > np.sort(sums["count"])[-MOST_SEQUENCES - 1])
    return summed
