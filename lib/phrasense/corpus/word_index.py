"""Find the sentences that hold a word, and read only those.

A shard's index is one array of 64-bit numbers, which is searched on disk: the number of sentences,
their hashes, and then, sorted, a word's hash joined to the row of each sentence that has it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from hashlib import blake2b
from pathlib import Path

import numpy as np
import pyarrow as pa

from phrasense import layout
from phrasense.artifacts import StrPath, damage_named, replacing
from phrasense.corpus.arrays import Labels, as_numpy, flat, lengths_of, offsets_of
from phrasense.corpus.shards import duplicate_rows
from phrasense.english.function_words import word_set
from phrasense.english.tokens import normal_token
from phrasense.progress import Progress
from phrasense.schemas.corpus import SENTENCES

_ROW_BITS = 26
_ROW_MASK = np.uint64(2**_ROW_BITS - 1)
# A third of all tokens, which would narrow no search. Any sentence is taken to hold them.
_UNINDEXED = word_set('the , . of and to a in " - ( ) is that for it was on with as')
# So many sentences on each side hold a use's context, unless they are very short.
_NEIGHBOURS = 6
# For each shard, the rows that are wanted.
Rows = list[np.ndarray]


@lru_cache(10_000)
def _key(word: str) -> int:
    return int.from_bytes(blake2b(word.encode(), digest_size=8).digest()) >> _ROW_BITS << _ROW_BITS


def _build(sentences: pa.Table) -> np.ndarray:
    words = Labels.of(flat(sentences["form"])).mapped(normal_token)
    rows = np.repeat(np.arange(len(sentences), dtype=np.uint64), lengths_of(sentences["form"]))
    keys = np.array(list(map(_key, words.names)), np.uint64)[words.codes] | rows
    keys = np.sort(keys[~words.among(*_UNINDEXED)])
    keys = np.concatenate([keys[:1], keys[1:][keys[1:] != keys[:-1]]])
    return np.concatenate([np.array([len(sentences)], np.uint64), sentences["hash"], keys])


def write_index(sentences: pa.Table, path: StrPath) -> None:
    with replacing(path) as partial, partial.open("wb") as stream:
        np.save(stream, _build(sentences))


class _Index:
    def __init__(self, numbers: np.ndarray) -> None:
        self.hashes, self._keys = np.split(np.asarray(numbers[1:]), [int(numbers[0])])

    def rows(self, forms: Iterable[str]) -> np.ndarray:
        """The sentences that may have one of the forms."""
        if not _UNINDEXED.isdisjoint(forms):
            return np.arange(len(self.hashes))
        keys = np.array(list(map(_key, forms)), np.uint64)
        starts, ends = self._keys.searchsorted([keys, keys | _ROW_MASK])
        found = [self._keys[start:end] for start, end in zip(starts, ends, strict=True)]
        return np.unique(np.concatenate([keys[:0], *found]) & _ROW_MASK).astype(np.intp)


class IndexedCorpus:
    """The shards of the run whose tables are in `run`."""

    def __init__(self, run: Path, shards: Sequence[Path], duplicates: Path | None) -> None:
        self._run, self._shards, self._duplicates = run, shards, duplicates

    def with_all(self, wordings: Sequence[Sequence[frozenset[str]]]) -> Rows:
        """The sentences that, for one of the wordings, have a form of each of its words."""
        found = []
        for index in self._indexes():
            rows = [reduce(_common, map(index.rows, words)) for words in wordings]
            found.append(np.unique(np.concatenate([np.empty(0, np.intp), *rows])))
        return found

    def sample(self, forms: frozenset[str], size: int) -> tuple[int, Rows]:
        """How many sentences have one of the forms, and so many with the lowest hashes."""
        found, lowest, total = [], np.empty(0, np.uint64), 0
        for index in self._indexes():
            total += len(rows := index.rows(forms))
            lowest = np.union1d(lowest, index.hashes[rows])[:size]
            rows = rows[index.hashes[rows] <= lowest.max(initial=0)]
            found.append((rows, index.hashes[rows]))
        return total, [rows[hashes <= lowest.max(initial=0)] for rows, hashes in found]

    def read(
        self, wanted: Rows, columns: Sequence[str] | None = None, surrounded: bool = False
    ) -> Iterator[tuple[Path, pa.Table]]:
        """Each shard's wanted sentences, without duplicates, perhaps `surrounded` by neighbours."""
        progress = Progress("shards searched", len(self._shards))
        for done, (shard, rows) in enumerate(zip(self._shards, wanted, strict=True)):
            progress(done)
            if len(rows):
                yield shard, self._excerpt(shard, rows, columns, surrounded)

    def _excerpt(
        self, shard: Path, rows: np.ndarray, columns: Sequence[str] | None, surrounded: bool
    ) -> pa.Table:
        with damage_named(shard), SENTENCES.open(shard) as file:
            about = file.metadata
            starts = offsets_of(
                np.array([about.row_group(n).num_rows for n in range(about.num_row_groups)])
            )
            if surrounded:
                near = rows[:, None] + np.arange(-_NEIGHBOURS, _NEIGHBOURS + 1)
                rows = np.unique(near.clip(0, starts[-1] - 1))
            stretch = np.cumsum(np.diff(rows, prepend=0) > 1)
            if self._duplicates:
                kept = ~np.isin(rows, duplicate_rows(shard, self._duplicates))
                rows, stretch = rows[kept], stretch[kept]
            groups, own = np.unique(starts.searchsorted(rows, "right") - 1, return_inverse=True)
            table = file.read_row_groups(groups.tolist(), columns, use_threads=False)
        table = table.take(rows - starts[groups][own] + offsets_of(np.diff(starts)[groups])[own])
        if not surrounded:
            return table
        # A context ends with its document, and so must not run on into the next stretch.
        documents = as_numpy(table["document"]) + (stretch << 40)
        return table.set_column(table.column_names.index("document"), "document", [documents])

    def _indexes(self) -> Iterator[_Index]:
        """A run of the first release has none stored, so there each is built as it is needed."""
        for shard, path in zip(self._shards, self._paths, strict=True):
            with damage_named(path):
                stored = np.load(path, mmap_mode="r") if path.exists() else None
            yield _Index(
                _build(SENTENCES.read(shard, ["form", "hash"])) if stored is None else stored
            )

    @cached_property
    def _paths(self) -> list[Path]:
        names = ({"source": path.parents[1].name, "shard": path.stem} for path in self._shards)
        return [layout.locate(self._run, layout.WORD_INDEX, **each) for each in names]


def _common(rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    return np.intersect1d(rows, others, assume_unique=True)
