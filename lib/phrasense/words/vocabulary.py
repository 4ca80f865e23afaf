"""The corpus's commonest words, from which every table of words is made."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.arrays import Column, flat
from phrasense.corpus.held_out import without_held_out
from phrasense.corpus.shards import read_shard
from phrasense.files import StrPath
from phrasense.run.progress import Progress
from phrasense.run.schemas.words import VOCABULARY

MOST_WORDS = 60_000
_FEWEST_TOKENS = 3
# More shards than this hardly change which words are common.
SHARDS_COUNTED = 100


def sample_of_shards(shards: Sequence[StrPath], most: int) -> Sequence[StrPath]:
    """At most so many, evenly spread."""
    return [shards[n * len(shards) // most] for n in range(most)] if len(shards) > most else shards


def shard_forms(
    shards: Sequence[StrPath],
    duplicates: StrPath | None = None,
    *,
    held_out: Sequence[StrPath] = (),
) -> Iterator[Column]:
    progress = Progress("shards", len(shards))
    for done, shard in enumerate(shards, 1):
        yield without_held_out(read_shard(shard, ["form"], duplicates), held_out)["form"]
        progress(done)


def word_counts(forms: Column) -> pa.Table:
    """A VOCABULARY table of every word in a column of token lists."""
    types, counts = pc.value_counts(flat(forms)).flatten()
    words = pc.utf8_lower(types)
    is_word = pc.utf8_is_alpha(pc.replace_substring(words, "-", ""))
    return _summed([VOCABULARY.table({"word": words, "count": counts}).filter(is_word)])


def commonest(counts: Iterable[pa.Table], fewest: int = _FEWEST_TOKENS) -> pa.Table:
    total = reduce(lambda *tables: _summed(tables), counts, VOCABULARY.table([]))
    common = total.filter(pc.field("count") >= fewest)
    return common.sort_by([("count", "descending"), ("word", "ascending")])[:MOST_WORDS]


def count_words(texts: Iterable[Column], fewest: int = _FEWEST_TOKENS) -> pa.Table:
    return commonest(map(word_counts, texts), fewest)


def _summed(tables: Sequence[pa.Table]) -> pa.Table:
    summed = (
        pa.concat_tables(tables).group_by("word", use_threads=False).aggregate([("count", "sum")])
    )
    return VOCABULARY.table(summed.rename_columns({"count_sum": "count"}))
