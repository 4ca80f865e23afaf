"""One shard's tokens as numbers, and the places of each word, so that a search decodes no text.

The index is an uncompressed Arrow file, which is searched on disk. It has no duplicate sentences.
A *place* counts its tokens, and a *row* its sentences.
"""

import hashlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import reduce
from pathlib import Path

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import Labels, as_numpy, flat, lengths_of, lists, offsets_of
from phrasense.corpus.shards import duplicate_rows, shard_name
from phrasense.english.tokens import normal_token
from phrasense.errors import say_once
from phrasense.files import StrPath
from phrasense.files.locations import cache_folder
from phrasense.files.replacing import replacing
from phrasense.run.artifacts import damage_named
from phrasense.run.schemas.corpus import SENTENCES

# For each way to word a phrase, the forms of each of its words.
Wordings = Sequence[Sequence[frozenset[str]]]


def write_index(shard: StrPath, path: StrPath, duplicates: StrPath | None = None) -> None:
    from phrasense.corpus.parts_of_speech import parts_of_speech  # slow, and no query needs it

    sentences = SENTENCES.read(shard, ["id", "document", "hash", "form", "tag", "scheme"])
    rows = np.arange(len(sentences), dtype=np.int32)
    if duplicates:
        rows = np.delete(rows, duplicate_rows(shard, duplicates))
        sentences = sentences.take(rows)
    found = Labels.of(flat(sentences["form"]))
    entries = sorted((normal_token(form), form, code) for code, form in enumerate(found.names))
    tokens = np.argsort([code for *_, code in entries]).astype(np.int32)[found.codes]
    offsets, documents = offsets_of(lengths_of(sentences["form"])), as_numpy(sentences["document"])
    is_word = np.array([word[:1].isalnum() for word, *_ in entries], bool)[tokens]
    columns = {
        "words": pa.array([word for word, *_ in entries], pa.string()),
        "forms": pa.array([form for _, form, _ in entries], pa.string()),
        "starts": offsets_of(np.bincount(tokens)),
        "places": np.argsort(tokens, kind="stable").astype(np.int32),
        "tokens": tokens,
        "parts": parts_of_speech(sentences, found),
        "offsets": offsets,
        "shard_rows": rows,
        "hashes": as_numpy(sentences["hash"]),
        "documents": documents,
        "lengths": np.diff(offsets_of(is_word)[offsets]).astype(np.int16),
        "first_ids": sentences["id"].filter(np.diff(documents, prepend=-1) != 0).combine_chunks(),
    }
    table = pa.table({name: lists(np.array([0, len(own)]), own) for name, own in columns.items()})
    with replacing(path) as partial, pa.ipc.new_file(str(partial), table.schema) as writer:
        writer.write_table(table)


def cached_index(shard: Path, duplicates: Path | None) -> Path:
    """An index in the user's cache, for a run that has none. A query never changes a run."""
    with damage_named(shard):
        digest = hashlib.sha256(shard_name(shard).encode() + shard.read_bytes())
    digest.update(duplicate_rows(shard, duplicates).tobytes() if duplicates else b"")
    if not (path := cache_folder() / "indexes" / f"{digest.hexdigest()[:32]}.arrow").exists():
        say_once(
            f"This run has no word index of this release, so one is made in {path.parent}. "
            "You may delete it once you have run the workflow again."
        )
        write_index(shard, path, duplicates)
    return path


class ShardIndex:
    """A token is a number in `forms`, which is sorted by `words`, the forms in normal spelling."""

    def __init__(self, path: Path) -> None:
        with damage_named(path), pa.memory_map(str(path)) as file:
            stored = pa.ipc.open_file(file).get_batch(0)

        def numbers(name: str) -> np.ndarray:
            # Unlike to_numpy, this never imports pandas, which takes longer than a search.
            return np.from_dlpack(stored[name].values)

        self.words, self.forms = stored["words"].values, stored["forms"].values
        # Where each form's places start in `_places`.
        self._starts, self._places = numbers("starts"), numbers("places")
        # For each place: its token, and its part of speech.
        self.tokens, self.parts = numbers("tokens"), numbers("parts")
        # For each row: its first place, its row in the shard, and its length in words.
        self.offsets, self.shard_rows = numbers("offsets"), numbers("shard_rows")
        self.lengths = numbers("lengths")
        self.hashes, self.documents = numbers("hashes"), numbers("documents")
        # For each document, the id of its first sentence here.
        self.first_ids = stored["first_ids"].values
        # Which rows a search may find. None is all of them.
        self.searched: np.ndarray | None = None

    def codes(self, words: Iterable[str]) -> list[int]:
        """The tokens that are one of the words, in any letter case."""
        ends = (
            [bisect(self.words, word, key=str) for bisect in (bisect_left, bisect_right)]
            for word in words
        )
        return [code for first, end in ends for code in range(first, end)]

    def frequency(self, codes: Iterable[int]) -> int:
        """In the whole shard."""
        return sum(self._starts[code + 1] - self._starts[code] for code in codes)

    def frequencies(self) -> np.ndarray:
        """Of each form, in the rows that are searched."""
        if self.searched is None:
            return np.diff(self._starts)
        tokens = self.tokens[np.repeat(self.searched, np.diff(self.offsets))]
        return np.bincount(tokens, minlength=len(self.forms))

    def places(self, codes: Iterable[int]) -> np.ndarray:
        own = [self._places[self._starts[code] : self._starts[code + 1]] for code in codes]
        return self._searched(np.sort(np.concatenate([self._places[:0], *own])))

    def places_of_part(self, part: int) -> np.ndarray:
        return self._searched(np.flatnonzero(self.parts == part))

    def _searched(self, places: np.ndarray) -> np.ndarray:
        return places if self.searched is None else places[self.searched[self.rows_at(places)]]

    def rows_at(self, places: np.ndarray) -> np.ndarray:
        return self.offsets.searchsorted(places, "right") - 1

    def with_all(self, wordings: Wordings) -> np.ndarray:
        """The rows that, for one of the wordings, have a form of each of its words."""
        found = []
        for wording in wordings:
            rarest, *others = sorted(map(self.codes, wording), key=self.frequency)
            rows = np.unique(self.rows_at(self.places(rarest)))
            for codes in others:
                offsets, tokens = self._tokens_of(rows)
                rows = rows[np.diff(offsets_of(np.isin(tokens, codes))[offsets]) > 0]
            found.append(rows)
        return reduce(np.union1d, found)

    def sentences(self, rows: np.ndarray) -> pa.ListArray:
        """Each row's tokens."""
        offsets, tokens = self._tokens_of(rows)
        return lists(offsets, self.forms.take(tokens))

    def _tokens_of(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        lengths = self.offsets[rows + 1] - self.offsets[rows]
        offsets = offsets_of(lengths)
        places = np.repeat(self.offsets[rows] - offsets[:-1], lengths) + np.arange(offsets[-1])
        return offsets, self.tokens[places]
