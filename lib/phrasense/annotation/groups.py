"""Count anything in documents, for each combination of some columns' values."""

import random
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from phrasense.annotation.findings import Source
from phrasense.corpus.intervals import LOTS, Estimate, rates, share
from phrasense.errors import PhrasenseError
from phrasense.files.tables.header import column_key
from phrasense.files.tables.rows import cell_text

MAX_GROUPS = 200_000
# Records of JSON may each have other fields, so one that lacks a column proves nothing.
_DOCUMENTS_WITHOUT_COLUMN = 500


class Group:
    """How often each name is used in some documents, and how many of them hold it."""

    def __init__(self) -> None:
        self.documents = 0
        self.uses: Counter[Any] = Counter()
        self.holders: Counter[Any] = Counter()
        # Each document is a lot of its own up to LOTS, and then joins one, which bounds memory.
        self.words_by_lot: Counter[int] = Counter()
        self.uses_by_lot: dict[Hashable, Counter[int]] = defaultdict(Counter)

    def share(self, name: Hashable) -> Estimate:
        """Of the documents, those that hold the name."""
        return share(self.holders[name], self.documents)

    def rates(self, names: Sequence[Hashable]) -> list[Estimate]:
        """Each name's uses in 10,000 words."""
        counts = np.zeros((len(self.words_by_lot), len(names)))
        for place, name in enumerate(names):
            own = self.uses_by_lot[name]
            counts[list(own), place] = list(own.values())
        return rates(counts, np.array(list(self.words_by_lot.values())))


class Groups:
    """`by` names columns of the records, or `file` or `document`. Without any, all is one group.

    Values that differ only in letter case or spaces are one, and are spelt as they first came.
    """

    def __init__(self, by: str | Sequence[str] | None = None) -> None:
        names = [by] if isinstance(by, str) else by or []
        self.by = list({column_key(name): name for name in names}.values())
        self._groups: dict[tuple[str, ...], Group] = defaultdict(Group)
        self._spellings: dict[tuple[str, str], str] = {}
        self._unseen = list(self.by)
        self._random = random.Random(0)
        self._source, self._documents = Source(""), 0

    def add(self, source: Source, words: int, names: Iterable[Hashable]) -> None:
        """Count a document, or its next sentence. A name may be anything, such as a tuple."""
        if not self._documents or source != self._source:
            self._open(source)
        group = self._group
        group.words_by_lot[self._lot] += words
        for name in names:
            group.uses[name] += 1
            group.uses_by_lot[name][self._lot] += 1
            group.holders[name] += name not in self._in_document
            self._in_document.add(name)

    def values_of(self, source: Source) -> tuple[str, ...]:
        """The group of a document: a value for each column of `by`."""
        cells = {"file": source.file, "document": source.document, "id": source.document}
        cells |= {column_key(name): cell_text(cell) for name, cell in source.columns.items()}
        self._unseen = [name for name in self._unseen if column_key(name) not in cells]
        values = []
        for key in map(column_key, self.by):
            value = " ".join(cells.get(key, "").split())
            # Two files or ids that differ in case are two.
            is_own = key in ("file", "document", "id")
            folded = value if is_own else unicodedata.normalize("NFKC", value).casefold()
            values.append(self._spellings.setdefault((key, folded), value))
        return tuple(values)

    def __iter__(self) -> Iterator[tuple[tuple[str, ...], Group]]:
        """In the order of their values, with 2 before 10."""
        self._check_columns()
        return iter(sorted(self._groups.items(), key=lambda each: list(map(_order, each[0]))))

    def _open(self, source: Source) -> None:
        self._source, self._in_document = source, set[Hashable]()
        self._group = group = self._groups[self.values_of(source)]
        self._lot = group.documents if group.documents < LOTS else self._random.randrange(LOTS)
        group.documents += 1
        self._documents += 1
        if self._documents > _DOCUMENTS_WITHOUT_COLUMN:
            self._check_columns()
        if len(self._groups) > MAX_GROUPS:
            raise PhrasenseError(
                f"There are over {MAX_GROUPS:,} groups. Count by a column with fewer values."
            )

    def _check_columns(self) -> None:
        if self._documents and self._unseen:
            names = ", ".join([*self._source.columns, "document", "file"])
            raise PhrasenseError(
                f"{self._source.file} has no column '{self._unseen[0]}'. Count by one of {names}."
            )


def _order(value: str) -> tuple[int, str]:
    return (len(value) if value.isdecimal() else 10**9, value.casefold())
