"""Count attributes and idioms for each value of a column, with intervals."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from phrasense.annotation.findings import Annotated, Finding, IdiomFinding, Source
from phrasense.annotation.intervals import count_interval, share_interval
from phrasense.errors import PhrasenseError
from phrasense.files.tables.header import column_key
from phrasense.files.tables.rows import cell_text

MAX_VALUES = 200_000
WORDS_A_RATE = 10_000
# Records of JSON may each have other fields, so one that lacks the column proves nothing.
_DOCUMENTS_WITHOUT_COLUMN = 500

# A kind, which is attribute or idiom, and a name.
_Name = tuple[str, str]


class Count(NamedTuple):
    """How often one attribute or idiom occurs under one `value` of the column.

    `share` is that of the value's documents that have it, and `rate` is per 10,000 words. Each has
    a 95% interval.
    """

    value: str
    kind: str
    name: str
    count: int  # type: ignore[assignment]  # hides the tuple's method, which nothing calls
    negated: int
    documents: int
    of_documents: int
    share: float
    share_low: float
    share_high: float
    rate: float
    rate_low: float
    rate_high: float


@dataclass
class _Group:
    documents: int = 0
    words: int = 0
    uses: Counter[_Name] = field(default_factory=Counter)
    negated: Counter[_Name] = field(default_factory=Counter)
    holders: Counter[_Name] = field(default_factory=Counter)


class Tally:
    """`column` is one of the records' own, or `file` or `document`. None counts all as one."""

    def __init__(self, column: str | None = None) -> None:
        self.column = column
        self._groups: dict[str, _Group] = defaultdict(_Group)
        self._source = Source("")
        self._group = _Group()
        self._in_document: set[_Name] = set()
        self._has_column = False

    def counting(self, sentences: Iterable[Annotated]) -> Iterator[Annotated]:
        """The same sentences, counted as they pass."""
        for sentence in sentences:
            self.add(sentence)
            yield sentence

    def add(self, sentence: Annotated) -> None:
        if sentence.source != self._source:
            self._open(sentence.source)
        self._group.words += sentence.words
        for found in sentence.findings:
            if name := _name(found):
                self._group.uses[name] += 1
                self._group.negated[name] += getattr(found, "negated", False)
                self._group.holders[name] += name not in self._in_document
                self._in_document.add(name)

    def _open(self, source: Source) -> None:
        self._source, self._in_document = source, set()
        self._group = self._groups[self._value(source)]
        self._group.documents += 1
        if self._group.documents > _DOCUMENTS_WITHOUT_COLUMN:
            self._check_column()
        if len(self._groups) > MAX_VALUES:
            raise PhrasenseError(
                f"'{self.column}' has over {MAX_VALUES:,} values. Count by a column with fewer."
            )

    def _value(self, source: Source) -> str:
        cells = {"file": source.file, "document": source.document, "id": source.document}
        cells |= {column_key(name): cell_text(cell) for name, cell in source.columns.items()}
        value = cells.get(column_key(self.column)) if self.column else ""
        self._has_column |= value is not None
        return value or ""

    def _check_column(self) -> None:
        if self._groups and not self._has_column:
            names = ", ".join([*self._source.columns, "document", "file"])
            raise PhrasenseError(
                f"{self._source.file} has no column '{self.column}'. Count by one of {names}."
            )

    def counts(self) -> Iterator[Count]:
        """By value, attributes before idioms, the commonest first. What never occurs has no row."""
        self._check_column()
        for value, group in sorted(self._groups.items()):
            scale = WORDS_A_RATE / max(group.words, 1)
            for name in sorted(group.uses, key=lambda name: (name[0], -group.uses[name], name[1])):
                uses, holders = group.uses[name], group.holders[name]
                low, high = count_interval(uses)
                yield Count(
                    value,
                    *name,
                    uses,
                    group.negated[name],
                    holders,
                    group.documents,
                    holders / group.documents,
                    *share_interval(holders, group.documents),
                    uses * scale,
                    low * scale,
                    high * scale,
                )


def _name(found: Finding) -> _Name | None:
    """A literal use is no use of the idiom."""
    if isinstance(found, IdiomFinding):
        return (found.kind, found.phrase) if found.is_idiomatic else None
    return (found.kind, found.attribute) if found.attribute else None
