"""Count attributes and idioms for each group of documents, with intervals."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from phrasense.annotation.findings import Annotated, Finding, IdiomFinding
from phrasense.annotation.groups import Groups
from phrasense.files.tables.writing import Share

# An attribute with less confidence is more likely wrong than right.
SURE = 0.5


class Count(NamedTuple):
    """How often one attribute or idiom occurs in the documents that have these `values`.

    `unsure` uses are in no other figure. `share` is that of the documents that have any use, and
    `rate` is per 10,000 words. Each has a 95% interval.
    """

    values: tuple[str, ...]
    kind: str
    name: str
    count: int  # type: ignore[assignment]  # hides the tuple's method, which nothing calls
    negated: int
    unsure: int
    documents: int
    of_documents: int
    share: Share
    share_low: Share
    share_high: Share
    rate: float
    rate_low: float
    rate_high: float

    @property
    def value(self) -> str:
        return ", ".join(self.values)


class Tally:
    """`by` is as for Groups. Attributes under `min_confidence` are counted apart, as unsure."""

    def __init__(self, by: str | Sequence[str] | None = None, min_confidence: float = SURE) -> None:
        self.groups, self.min_confidence = Groups(by), min_confidence
        self.column = ", ".join(self.groups.by)

    def counting(self, sentences: Iterable[Annotated]) -> Iterator[Annotated]:
        """The same sentences, counted as they pass."""
        for sentence in sentences:
            self.add(sentence)
            yield sentence

    def add(self, sentence: Annotated) -> None:
        names = (name for found in sentence.findings for name in self._names(found))
        self.groups.add(sentence.source, sentence.words, names)

    def _names(self, found: Finding) -> Iterator[tuple[str, str, str]]:
        """Its kind and name, with each figure that it adds to. A literal use adds to none."""
        if isinstance(found, IdiomFinding):
            if found.is_idiomatic:
                yield found.kind, found.phrase, "count"
        elif found.attribute and (found.confidence or 0) < self.min_confidence:
            yield found.kind, found.attribute, "unsure"
        elif found.attribute:
            yield found.kind, found.attribute, "count"
            if found.negated:
                yield found.kind, found.attribute, "negated"

    def counts(self) -> Iterator[Count]:
        """By group, attributes before idioms, the commonest first. What never occurs has no row."""
        for values, group in self.groups:
            counted = {(kind, name, "count") for kind, name, _ in group.uses}
            keys = sorted(counted, key=lambda key: (key[0], -group.uses[key], key[1]))
            for key, rate in zip(keys, group.rates(keys), strict=True):
                kind, name, _ = key
                yield Count(
                    values,
                    kind,
                    name,
                    group.uses[key],
                    group.uses[kind, name, "negated"],
                    group.uses[kind, name, "unsure"],
                    group.holders[key],
                    group.documents,
                    *group.share(key),
                    *rate,
                )
