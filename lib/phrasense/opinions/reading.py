"""Read sentences with the networks, and keep the result on disk so that memory stays flat."""

import hashlib
import heapq
import pickle
import shutil
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Generic, TypeVar

from phrasense.annotation.passages import Passage
from phrasense.encoder.runtime import each
from phrasense.opinions.aspects import ListedWords, vector_of
from phrasense.opinions.clauses import Sentence, read_sentence

# The most sentences that anything is learnt from.
SAMPLE = 6_000
_BATCH = 64
# A clause that is less likely to hold an opinion is dropped, unless its sentence has no likelier.
_HOPELESS = 0.08

Item = TypeVar("Item")


def read_sentences(passages: Iterable[Passage], listed: ListedWords | None) -> Iterator[Sentence]:
    """With an inventory's `listed` words, each clause gets its vector, which aspects need."""

    def read(passage: Passage) -> Sentence:
        sentence = read_sentence(passage)
        least = min(_HOPELESS, max((clause.strength for clause in sentence.clauses), default=0))
        clauses = [
            clause._replace(vector=vector_of(clause.words)) if listed else clause
            for clause in sentence.clauses
            if clause.strength >= least or (listed and listed.has_adjective(clause))
        ]
        return sentence._replace(clauses=clauses)

    waiting = iter(passages)
    while batch := list(islice(waiting, _BATCH)):
        yield from each(read, batch)


def sample_of(sentences: Iterable[Sentence]) -> list[Sentence]:
    """Distinct sentences, chosen and ordered by a digest, so the file's order doesn't matter."""
    kept: dict[bytes, Sentence] = {}
    digests: list[bytes] = []
    for sentence in sentences:
        digest = hashlib.sha256(sentence.text.lower().encode(errors="replace")).digest()
        if sentence.clauses and digest not in kept:
            kept[digest] = sentence._replace(source=sentence.source._replace(columns={}))
            heapq.heappush(digests, digest)
            if len(digests) > SAMPLE:
                del kept[heapq.heappop(digests)]
    return [kept[digest] for digest in sorted(kept)]


class OnDisk(Generic[Item]):
    """Items that can be gone through any number of times. The file goes when this object does."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._path, self._count = Path(tempfile.mkdtemp(prefix="phrasense-"), "items"), 0
        weakref.finalize(self, shutil.rmtree, self._path.parent, ignore_errors=True)
        with self._path.open("wb") as file:
            for item in items:
                pickle.dump(item, file)
                self._count += 1

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Item]:
        with self._path.open("rb") as file:
            yield from (pickle.load(file) for _ in range(self._count))
