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

from phrasense.corpus.arrays import Labels, as_numpy, flat, lengths_of, offsets_of
from phrasense.corpus.shards import duplicate_rows
from phrasense.english.function_words import word_set
from phrasense.english.tokens import normal_token
from phrasense.files import StrPath
from phrasense.files.replacing import replacing
from phrasense.run import layout
from phrasense.run.artifacts import damage_named
from phrasense.run.progress import Progress
from phrasense.run.schemas.corpus import SENTENCES

_ROW_BITS = 26
_ROW_MASK = np.uint64(2**_ROW_BITS - 1)
# A third of all tokens, which would narrow no search. Any sentence is taken to hold them.
_UNINDEXED = word_set('the , . of and to a in " - ( ) is that for it was on with as')
# So many sentences on each side hold a use's context, unless they are very short.
_NEIGHBOURS = 6
# Short excerpts are joined up to this size, since searching each alone has a fixed cost.
_SENTENCES_AT_ONCE = 20_000
# For each shard, the rows that are wanted.
Rows = list[np.ndarray]
# For each way to word a phrase, the forms of each of its words.
Wordings = Sequence[Sequence[frozenset[str]]]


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

    def with_all(self, wordings: Wordings) -> np.ndarray:
        rows = (reduce(_common, map(self.rows, words)) for words in wordings)
        return reduce(np.union1d, rows)


class Draw:
    """Of the `total` sentences that have a wording's words, those with the lowest `hashes`."""

    def __init__(self, size: int) -> None:
        self._size, self.total = size, 0
        self.hashes, self.places = np.empty(0, np.uint64), np.empty(0, np.int64)

    def offer(self, places: np.ndarray, hashes: np.ndarray) -> None:
        self.total += len(places)
        if len(self.hashes) == self._size:
            is_lower = hashes < self.hashes[-1]
            places, hashes = places[is_lower], hashes[is_lower]
        if len(places):
            hashes = np.concatenate([self.hashes, hashes])
            kept = np.argsort(hashes, kind="stable")[: self._size]
            self.hashes, self.places = hashes[kept], np.concatenate([self.places, places])[kept]


class IndexedCorpus:
    """The shards of the run whose tables are in `run`."""

    def __init__(self, run: Path, shards: Sequence[Path], duplicates: Path | None) -> None:
        self._run, self._shards, self._duplicates = run, shards, duplicates

    def with_all(self, wordings: Wordings) -> Rows:
        """The sentences that, for one of the wordings, have a form of each of its words."""
        return [index.with_all(wordings) for index in self._indexes()]

    def draw(self, phrases: Sequence[Wordings], size: int) -> tuple[list[Draw], Rows]:
        """For each phrase, up to `size` of the sentences of `with_all`; and all that were drawn."""
        draws = [Draw(size) for _ in phrases]
        for number, index in enumerate(self._indexes()):
            for draw, wordings in zip(draws, phrases, strict=True):
                rows = index.with_all(wordings)
                draw.offer(number << _ROW_BITS | rows, index.hashes[rows])
        places = np.unique(np.concatenate([draw.places for draw in draws]))
        starts = places.searchsorted(np.arange(1, len(self._shards)) << _ROW_BITS)
        return draws, np.split(places & int(_ROW_MASK), starts)

    def read(
        self, wanted: Rows, columns: Sequence[str] | None = None
    ) -> Iterator[tuple[Path, pa.Table]]:
        """Each shard's wanted sentences, without duplicates."""
        for shard, rows in self._each(wanted):
            yield shard, self._excerpt(shard, rows, columns, 0)[0]

    def surrounded(self, wanted: Rows, columns: Sequence[str] | None = None) -> Iterator[pa.Table]:
        """The wanted sentences among their neighbours, in tables that may span shards."""
        parts, stretches = [], 0
        for shard, rows in self._each(wanted):
            table, stretch = self._excerpt(shard, rows, columns, _NEIGHBOURS)
            # A context ends with its document, and so must not run on into the next stretch.
            documents = as_numpy(table["document"]) + (stretches + stretch << 40)
            stretches += stretch.max(initial=0) + 1
            column = table.column_names.index("document")
            parts.append(table.set_column(column, "document", [documents]))
            if sum(map(len, parts)) >= _SENTENCES_AT_ONCE:
                yield pa.concat_tables(parts)
                parts = []
        if parts:
            yield pa.concat_tables(parts)

    def _each(self, wanted: Rows) -> Iterator[tuple[Path, np.ndarray]]:
        progress = Progress("shards searched", len(self._shards))
        for done, (shard, rows) in enumerate(zip(self._shards, wanted, strict=True)):
            progress(done)
            if len(rows):
                yield shard, rows

    def _excerpt(
        self, shard: Path, rows: np.ndarray, columns: Sequence[str] | None, neighbours: int
    ) -> tuple[pa.Table, np.ndarray]:
        """The sentences, and for each the number of its unbroken stretch of the shard."""
        with damage_named(shard), SENTENCES.open(shard) as file:
            about = file.metadata
            starts = offsets_of(
                np.array([about.row_group(n).num_rows for n in range(about.num_row_groups)])
            )
            near = rows[:, None] + np.arange(-neighbours, neighbours + 1)
            rows = np.unique(near.clip(0, starts[-1] - 1))
            stretch = np.cumsum(np.diff(rows, prepend=0) > 1)
            if self._duplicates:
                kept = ~np.isin(rows, duplicate_rows(shard, self._duplicates))
                rows, stretch = rows[kept], stretch[kept]
            groups, own = np.unique(starts.searchsorted(rows, "right") - 1, return_inverse=True)
            table = file.read_row_groups(groups.tolist(), columns, use_threads=False)
        rows = rows - starts[groups][own] + offsets_of(np.diff(starts)[groups])[own]
        return table.take(rows), stretch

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
