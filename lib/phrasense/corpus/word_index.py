"""A run's corpus, or a part of it: find, sample and read the sentences that hold some words."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.arrays import as_numpy, offsets_of
from phrasense.corpus.shard_index import ShardIndex, Wordings, cached_index
from phrasense.corpus.shards import Origin, origins, read_rows
from phrasense.errors import PhrasenseError
from phrasense.files.tables.header import column_key
from phrasense.files.tables.rows import cell_text
from phrasense.run import layout
from phrasense.run.folder import Run
from phrasense.run.schemas.corpus import SENTENCES

# So many sentences on each side hold a use's context, unless they are very short.
_NEIGHBOURS = 6
# Short excerpts are joined up to this size, since searching each alone has a fixed cost.
_SENTENCES_AT_ONCE = 20_000
# A sample tries at least so many sentences, so that a count among fewer is exact.
_FEWEST_TRIED = 1_000
_VALUES_NAMED = 8
_NAMES = ("file", "document", "id")
# For each shard, the rows of its index that are wanted.
Rows = list[np.ndarray]
# For each column of the documents, the values that a part of the corpus has. * is any text.
Where = Mapping[str, str | Sequence[str]]


class Documents(NamedTuple):
    """Each document's value in a column and its words; and by shard, each row's document."""

    values: list[str]
    words: np.ndarray
    of_rows: list[np.ndarray]


def lowest(hashes: np.ndarray, most: int) -> np.ndarray:
    """Which sentences make a sample: none twice, and the same ones however the shards are cut."""
    return np.unique(hashes, return_index=True)[1][:most]


class IndexedCorpus:
    """The shards of the run whose tables are in `run`."""

    def __init__(self, run: Path, shards: Sequence[Path], duplicates: Path | None) -> None:
        self._run, self.shards, self._duplicates = run, shards, duplicates
        self._opened: dict[int, ShardIndex] = {}

    @classmethod
    def of(cls, run: Run) -> "IndexedCorpus":
        return cls(run.tables, *run.corpus_files)

    def index(self, number: int) -> ShardIndex:
        if number not in self._opened:
            shard = self.shards[number]
            names = {"source": shard.parents[1].name, "shard": shard.stem}
            path = layout.locate(self._run, layout.WORD_INDEX, **names)
            path = path if path.exists() else cached_index(shard, self._duplicates)
            self._opened[number] = ShardIndex(path)
        return self._opened[number]

    def indexes(self) -> Iterator[ShardIndex]:
        return map(self.index, range(len(self.shards)))

    def within(self, where: Where | None) -> "IndexedCorpus":
        """The documents that have, in each of the columns, one of its values."""
        part = IndexedCorpus(self._run, self.shards, self._duplicates)
        for column, given in (where or {}).items():
            wanted = [given] if isinstance(given, str) else list(map(str, given))
            documents = part.documents(column)
            held = {each for each, size in zip(*documents[:2], strict=True) if size}
            fitting = set()
            for value in wanted:
                own = {each for each in held if _fits(each, value)}
                if not own and column_key(column) in ("source", *_NAMES):
                    own = {each for each in held if _fits(_short(each), value)}
                if not own:
                    named = ", ".join(map(repr, sorted(held)[:_VALUES_NAMED]))
                    raise PhrasenseError(
                        f"No document has {value!r} as its {column}. The values are {named:.400}"
                        + (", and more." if len(held) > _VALUES_NAMED else ".")
                    )
                fitting |= own
            is_kept = np.array([value in fitting for value in documents.values], bool)
            for index, own_documents in zip(part.indexes(), documents.of_rows, strict=True):
                kept = is_kept[own_documents]
                index.searched = kept if index.searched is None else index.searched & kept
        return part

    def documents(self, column: str) -> Documents:
        """A document that lies outside the part which is searched has no words."""
        values: list[str] = []
        spellings: dict[str, str] = {}
        key = column_key(column)
        names: dict[str, None] = {}
        of_rows, last, is_there = [], None, False
        for shard, index in zip(self.shards, self.indexes(), strict=True):
            source, opens = shard.parents[1], np.diff(index.documents, prepend=-1) != 0
            firsts = pa.table({"id": index.first_ids, "document": index.documents[opens]})
            # A document may run on from the shard before.
            runs_on = int(len(opens) > 0 and (source, index.documents[0]) == last)
            of_rows.append(len(values) - runs_on + opens.cumsum(dtype=np.int32) - 1)
            for origin in origins(source, firsts)[runs_on:]:
                cells = _cells(origin)
                names |= dict.fromkeys(cells)
                is_there |= key in cells
                value = " ".join(cells.get(key, "").split())
                # Two files that differ in letter case are two, but two such cells are one value.
                folded = value if key in _NAMES else value.casefold()
                values.append(spellings.setdefault(folded, value))
            last = (source, index.documents[-1]) if len(opens) else last
        if not is_there:
            raise PhrasenseError(
                f"The documents have no column {column!r}. They have {', '.join(names):.400}."
            )
        words = np.zeros(len(values), np.int64)
        for index, own in zip(self.indexes(), of_rows, strict=True):
            np.add.at(words, own, index.lengths * (1 if index.searched is None else index.searched))
        return Documents(values, words, of_rows)

    def frequencies(self, words: Iterable[str]) -> dict[str, int]:
        """How often each word occurs, in any letter case."""
        wanted = pa.array(list(words), pa.string())
        counts = np.zeros(len(wanted) + 1)
        for index in self.indexes():
            numbers = as_numpy(pc.index_in(index.words, wanted).fill_null(len(wanted)))
            counts += np.bincount(numbers, index.frequencies(), len(counts))
        return dict(zip(wanted.to_pylist(), map(int, counts), strict=False))

    def with_all(self, wordings: Wordings) -> Rows:
        """The sentences that, for one of the wordings, have a form of each of its words."""
        return [index.with_all(wordings) for index in self.indexes()]

    def sample(
        self, wordings: Wordings, size: int, accepts: Callable[[list[str]], object] | None = None
    ) -> tuple[int, Rows]:
        """How many sentences `with_all` has, and the `lowest` of them.

        With `accepts`, only those whose tokens pass that test count. They are tried by rising hash
        until the sample is full, so their number may be an estimate.
        """
        found = self.with_all(wordings)
        shards = np.repeat(np.arange(len(found)), list(map(len, found)))
        rows = np.concatenate(found)
        hashes = np.concatenate([self.index(n).hashes[own] for n, own in enumerate(found)])
        tried = passed = np.argsort(hashes, kind="stable")
        if accepts:
            order, tried, passed = tried, tried[:0], tried[:0]
            while len(tried) < len(order) and len(lowest(hashes[passed], size)) < size:
                batch = np.sort(order[len(tried) : len(tried) + max(size, _FEWEST_TRIED)])
                sentences = (
                    tokens
                    for n in np.unique(shards[batch])
                    for tokens in self.index(n).sentences(rows[batch[shards[batch] == n]]).tolist()
                )
                is_accepted = np.array([bool(accepts(tokens)) for tokens in sentences])
                tried, passed = np.append(tried, batch), np.append(passed, batch[is_accepted])
        chosen = np.sort(passed[lowest(hashes[passed], size)])
        total = round(len(rows) * len(passed) / max(len(tried), 1))
        return total, np.split(rows[chosen], shards[chosen].searchsorted(range(1, len(found))))

    def read(self, number: int, rows: np.ndarray, columns: Sequence[str] | None = None) -> pa.Table:
        """Sentences of one shard. The columns document, hash and form are by far the quickest."""
        index, names = self.index(number), columns or list(SENTENCES.columns)
        found = {"document": index.documents[rows], "hash": index.hashes[rows]}
        found["form"] = index.sentences(rows)
        if others := [name for name in names if name not in found]:
            stored = read_rows(self.shards[number], index.shard_rows[rows], others)
            found |= {name: stored[name] for name in others}
        return pa.table({name: found[name] for name in names})

    def surrounded(self, wanted: Rows, columns: Sequence[str] | None = None) -> Iterator[pa.Table]:
        """The wanted sentences among their neighbours, in tables that may span shards."""
        parts, stretches = [], 0
        for number, rows in enumerate(wanted):
            if not len(rows):
                continue
            index = self.index(number)
            near = rows[:, None] + np.arange(-_NEIGHBOURS, _NEIGHBOURS + 1)
            rows = np.unique(near.clip(0, len(index.hashes) - 1))
            # A context ends with its document, and so must not run on into the next stretch.
            stretch = stretches + offsets_of(np.diff(rows) > 1)
            stretches = stretch[-1] + 1
            table = self.read(number, rows, columns)
            column = table.column_names.index("document")
            documents = index.documents[rows] + (stretch << 40)
            parts.append(table.set_column(column, "document", [documents]))
            if sum(map(len, parts)) >= _SENTENCES_AT_ONCE:
                yield pa.concat_tables(parts)
                parts = []
        if parts:
            yield pa.concat_tables(parts)


def _cells(origin: Origin) -> dict[str, str]:
    """A record's own columns come before those that every document has."""
    file, document = origin.file, origin.document
    cells = {"source": file, "file": file, "folder": Path(file).parent.name}
    cells |= {"document": document, "id": document}
    return cells | {column_key(name): cell_text(cell) for name, cell in origin.columns.items()}


def _short(name: str) -> str:
    """A file or its one document, as the lines of a concordance name it."""
    return Path(name).name.removesuffix(":1")


def _fits(value: str, wanted: str) -> bool:
    """Letter case does not count, and only * is special."""
    pattern = wanted.strip().casefold().replace("[", "[[]").replace("?", "[?]")
    return fnmatchcase(value.strip().casefold(), pattern)
