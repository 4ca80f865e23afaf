"""Count the reviews that praise and complain in each group, and test the differences."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from phrasense.annotation.findings import Source
from phrasense.annotation.groups import Groups
from phrasense.annotation.passages import Passage
from phrasense.errors import say_once
from phrasense.files.tables.header import column_key
from phrasense.files.tables.writing import Share
from phrasense.opinions.findings import Opinion, Review
from phrasense.opinions.periods import NO_DATE, PERIODS, are_dates, periods_of

# The chance that a comparison reports any difference where there is none.
LEVEL = 0.05
# Enough for Groups to tell that a column is missing, and too few to fill memory with timestamps.
_SENTENCES_CHECKED = 5_000
_COUNTED = {"negative": "complaints", "positive": "praise"}


class Count(NamedTuple):
    """Of a group's `documents`, those that complain of an aspect and those that praise it.

    Each share has a 95% interval.
    """

    group: tuple[str, ...]
    attribute: str
    documents: int
    complaints: int
    complaint_share: Share
    complaint_low: Share
    complaint_high: Share
    praise: int
    praise_share: Share
    praise_low: Share
    praise_high: Share


class Difference(NamedTuple):
    """A share that differs by more than chance from that in all other groups together.

    `p_value` is corrected for the number of comparisons.
    """

    group: tuple[str, ...]
    attribute: str
    polarity: str
    share: Share
    share_elsewhere: Share
    p_value: float

    def __str__(self) -> str:
        what = {"negative": "complaints of", "positive": "praise of"}[self.polarity]
        less = "fewer" if self.polarity == "negative" else "less"
        return (
            f"{group_name(self.group)}: {'more' if self.share > self.share_elsewhere else less} "
            f"{what} {self.attribute}, in {self.share:.1%} of reviews against "
            f"{self.share_elsewhere:.1%} elsewhere"
        )


def group_name(values: Sequence[str]) -> str:
    return ", ".join(value or "(empty)" for value in values)


class Comparison:
    """`by` names columns. One of dates is cut into periods, which COLUMN:month and the like choose.

    `reviews` is read twice. `topic_of` says under which of `topics` an opinion counts.
    """

    def __init__(
        self,
        reviews: Iterable[Review],
        topics: Sequence[str],
        topic_of: Callable[[Opinion], str],
        by: Sequence[str] = (),
    ) -> None:
        asked = dict(map(_column_and_period, by))
        self._topics, self._as_written, self._groups = topics, Groups([*asked]), Groups([*asked])
        self.by = self._groups.by
        written = {self._as_written.values_of(each.source) for each in (reviews if by else ())}
        self._periods: dict[str, dict[str, str]] = {}
        for place, column in enumerate(self.by):
            values = {values[place] for values in written}
            if values and (asked[column] or are_dates(values)):
                self._periods[column] = periods_of(values, column, asked[column])
        for review in reviews:
            names = ((topic_of(each), each.polarity) for each in review.opinions)
            self._groups.add(self._with_periods(review.source), 0, names)
        if undated := sum(group.documents for values, group in self._groups if NO_DATE in values):
            say_once(f"Reviews whose date can't be read count as {NO_DATE}: {undated:,}.")

    @property
    def date_columns(self) -> list[str]:
        return list(self._periods)

    def group_of(self, source: Source) -> tuple[str, ...]:
        return self._groups.values_of(self._with_periods(source))

    def _with_periods(self, source: Source) -> Source:
        if not self._periods:
            return source
        written = dict(zip(self.by, self._as_written.values_of(source), strict=True))
        dated = {column: periods[written[column]] for column, periods in self._periods.items()}
        return source._replace(columns={**source.columns, **dated})

    def counts(self) -> list[Count]:
        """By group, and in each the aspect with the most complaints first."""
        counts = []
        for values, group in self._groups:
            for topic in sorted(self._topics, key=lambda topic: -group.holders[topic, "negative"]):
                names = [(topic, polarity) for polarity in _COUNTED]
                complaints, praise = ((group.holders[name], *group.share(name)) for name in names)
                counts.append(Count(values, topic, group.documents, *complaints, *praise))
        return counts

    def differences(self, comparisons: int = 1) -> list[Difference]:
        """Fisher's exact test of each group against the rest, with Bonferroni's correction.

        If several `comparisons` are shown together, they share the chance of a false report.
        """
        from scipy.stats import hypergeom  # slow to import

        groups = list(self._groups)
        names = [(topic, polarity) for topic in self._topics for polarity in _COUNTED]
        names = [name for name in names if any(group.holders[name] for _, group in groups)]
        if len(groups) < 2 or not names:
            return []
        hits = np.array([[group.holders[name] for name in names] for _, group in groups])
        sizes = np.array([[group.documents] for _, group in groups])
        by_chance = hypergeom(sizes.sum(), hits.sum(axis=0), sizes)
        p_values = 2 * np.minimum(by_chance.cdf(hits), by_chance.sf(hits - 1))
        shares, elsewhere = hits / sizes, (hits.sum(axis=0) - hits) / (sizes.sum() - sizes)
        # Two groups make one comparison, which is told of the group with the larger share.
        is_tested = shares > elsewhere if len(groups) == 2 else np.full(hits.shape, True)
        p_values *= comparisons * (len(names) if len(groups) == 2 else hits.size)
        found = [
            Difference(
                groups[row][0],
                *names[place],
                *(float(each[row, place]) for each in (shares, elsewhere, p_values)),
            )
            for row, place in np.argwhere(is_tested & (p_values < LEVEL))
        ]
        return sorted(found, key=lambda each: each.p_value)


def with_columns(passages: Iterable[Passage], by: Sequence[str]) -> Iterator[Passage]:
    """The same passages, unless their documents turn out to lack one of the columns."""
    groups = Groups([_column_and_period(name)[0] for name in by])
    for number, passage in enumerate(passages):
        if number < _SENTENCES_CHECKED:
            groups.add(passage.source, 0, ())
        yield passage


def _column_and_period(name: str) -> tuple[str, str | None]:
    column, _, period = name.rpartition(":")
    return (
        (column, column_key(period)) if column and column_key(period) in PERIODS else (name, None)
    )
