"""The corpus's commonest words, from which every table of words is made."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import pyarrow as pa
import pyarrow.compute as pc

from phrasense.artifacts import StrPath
from phrasense.corpus.arrays import Column, flat
from phrasense.corpus.shards import read_shard
from phrasense.progress import Progress
from phrasense.schemas.words import VOCABULARY

MOST_WORDS = 60_000
_FEWEST_TOKENS = 3
# More shards than this hardly change which words are common.
_SHARDS_COUNTED = 100


def sample_of_shards(shards: Sequence[StrPath], most: int) -> Sequence[StrPath]:
    """At most so many, evenly spread."""
    return [shards[n * len(shards) // most] for n in range(most)] if len(shards) > most else shards


def shard_forms(shards: Sequence[StrPath], duplicates: StrPath | None = None) -> Iterator[Column]:
    progress = Progress("shards", len(shards))
    for done, shard in enumerate(shards, 1):
        yield read_shard(shard, ["form"], duplicates)["form"]
        progress(done)


def vocabulary(shards: Sequence[StrPath], duplicates: StrPath | None = None) -> pa.Table:
    return count_words(shard_forms(sample_of_shards(shards, _SHARDS_COUNTED), duplicates))


def count_words(texts: Iterable[Column], fewest: int = _FEWEST_TOKENS) -> pa.Table:
    """A VOCABULARY table, from columns of token lists."""
    frequency: Counter[str] = Counter()
    for forms in texts:
        types, counts = pc.value_counts(flat(forms)).flatten()
        for word, count in zip(pc.utf8_lower(types).to_pylist(), counts.to_pylist(), strict=True):
            if word.replace("-", "").isalpha():
                frequency[word] += count
    common = sorted((-count, word) for word, count in frequency.items() if count >= fewest)
    return VOCABULARY.table({"word": word, "count": -count} for count, word in common[:MOST_WORDS])
