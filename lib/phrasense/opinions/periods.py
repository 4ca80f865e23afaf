"""Turn a column of dates into months, quarters or years."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime

from dateutil.parser import parse

from phrasense.errors import PhrasenseError

PERIODS = {
    "month": lambda day: f"{day.year}-{day.month:02}",
    "quarter": lambda day: f"{day.year}-Q{(day.month + 2) // 3}",
    "year": lambda day: f"{day.year}",
}
NO_DATE = "(no date)"
# Unless a period is named, the shortest is taken of which the dates span no more than this.
_MOST_PERIODS = 18
# 2.1.10 is a version, and 02.01.10 a date.
_YEAR_LAST = re.compile(
    r"(?!\d\d?\.\d\.\d\d\b|\d\.\d\d\.\d\d\b)(\d\d?)([/.-])(\d\d?)\2(?:\d\d){1,2}\b"
)
_MONTH_AND_YEAR = re.compile(
    r"^(19|20)\d\d[/.-]\d\d?(?!\d)|^\d\d?/(19|20)\d\d$"
    r"|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec).*\b(19|20)\d\d\b"
    r"|^\d\d?-(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)-\d\d$",
    re.IGNORECASE,
)
_LONGEST_DATE = 50
# The share of a column's values that must be dates. Exports have the odd "n/a".
_MOSTLY = 0.6


def are_dates(values: Collection[str]) -> bool:
    """Of a column's distinct values."""
    filled = [value for value in values if value]
    return sum(map(_looks_like_date, filled)) > _MOSTLY * len(filled)


def periods_of(values: Collection[str], column: str, period: str | None = None) -> dict[str, str]:
    """The name of each value's period. The names sort in order of time."""
    day_first = _is_day_first(values, column)
    days = {}
    for value in filter(_looks_like_date, values):
        with suppress(ValueError, OverflowError):
            swapped = day_first and bool(_YEAR_LAST.match(value))
            days[value] = parse(
                value, default=datetime(2000, 1, 1), dayfirst=swapped, ignoretz=True
            )
    if not days:
        raise PhrasenseError(f"The column '{column}' has no dates. Write them as 2024-03-31.")
    if not period:
        months = (max(days.values()) - min(days.values())).days / 30.4
        spans = {"month": months, "quarter": months / 3}
        period = next((name for name, span in spans.items() if span < _MOST_PERIODS), "year")
    return {value: PERIODS[period](days[value]) if value in days else NO_DATE for value in values}


def _looks_like_date(value: str) -> bool:
    is_short = len(value) <= _LONGEST_DATE
    return is_short and bool(_YEAR_LAST.match(value) or _MONTH_AND_YEAR.search(value))


def _is_day_first(values: Collection[str], column: str) -> bool:
    """03/04/2024 is in March or in April: the column's other dates must tell."""
    found = [match for value in values if (match := _YEAR_LAST.match(value))]
    day_first = any(int(match[1]) > 12 or match[2] == "." for match in found)
    month_first = any(int(match[3]) > 12 for match in found)
    unclear = [match[0] for match in found if int(match[1]) != int(match[3])]
    if unclear and day_first == month_first:
        raise PhrasenseError(
            f"The dates in '{column}', such as {min(unclear)}, don't show whether the day or the "
            "month comes first. Write them as 2024-03-31."
        )
    return day_first
