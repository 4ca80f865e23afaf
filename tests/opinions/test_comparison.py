"""Counts, periods and tests of differences, on opinions that are made up without any model."""

import numpy as np
import pytest
from scipy import stats

from phrasense.annotation.findings import Source
from phrasense.errors import PhrasenseError
from phrasense.opinions.comparison import Comparison
from phrasense.opinions.findings import Opinion, Review
from phrasense.opinions.periods import NO_DATE, are_dates, periods_of

ASPECTS = ["PRICE", "SOUND", "BUILD"]


def compare(rows, by):
    """Each row has a review's columns, and its pairs of aspect and polarity."""
    reviews = [
        Review(
            Source(str(number), "reviews.csv", columns, number),
            [Opinion("", 0, 1, "", "", None, *each, 1.0, columns) for each in opinions],
        )
        for number, (columns, opinions) in enumerate(rows)
    ]
    return Comparison(reviews, ASPECTS, lambda opinion: opinion.attribute, by)


def random_rows(seed, groups, size=120, planted=0.0):
    chance = np.random.default_rng(seed)
    kinds = [(aspect, polarity) for aspect in ASPECTS for polarity in ("negative", "positive")]
    for group in chance.integers(groups, size=size):
        rates = [0.2 + planted * (group == 0), 0.4, 0.05, 0.3, 0.1, 0.5]
        yield {"shop": str(group)}, [kinds[at] for at in np.flatnonzero(chance.random(6) < rates)]


def test_a_review_counts_once_and_one_without_opinions_counts_in_the_total():
    opinions = [("PRICE", "negative")] * 3 + [("PRICE", "positive"), ("SOUND", "neutral")]
    price, *others = compare([({}, opinions), ({}, []), ({}, [])], []).counts()
    assert (price.attribute, price.documents, price.complaints, price.praise) == ("PRICE", 3, 1, 1)
    assert price.complaint_low < price.complaint_share == 1 / 3 < price.complaint_high
    assert not any(each.complaints or each.praise for each in others)


def test_two_groups_get_fishers_test():
    rows = [({"shop": "a"}, [("PRICE", "negative")] * (at < 15)) for at in range(20)]
    rows += [({"shop": "b"}, [("PRICE", "negative")] * (at < 3)) for at in range(20)]
    [found] = compare(rows, ["shop"]).differences()
    assert found[:5] == (("a",), "PRICE", "negative", 0.75, 0.15)
    assert found.p_value == pytest.approx(stats.fisher_exact([[15, 5], [3, 17]]).pvalue)


@pytest.mark.slow
@pytest.mark.parametrize("groups", [2, 5])
def test_random_groups_seldom_differ(groups):
    trials = [compare(random_rows(seed, groups), ["shop"]).differences() for seed in range(100)]
    assert sum(map(bool, trials)) <= 5


def test_a_planted_difference_is_found():
    surest, *_ = compare(random_rows(0, 4, 600, planted=0.25), ["shop"]).differences()
    assert surest[:3] == (("0",), "PRICE", "negative")


@pytest.mark.parametrize(
    ("by", "groups"),
    [
        ("day", ["2024-01", "2024-05"]),
        ("day:quarter", ["2024-Q1", "2024-Q2"]),
        ("Day:Year", ["2024"]),
    ],
)
def test_dates_are_counted_by_period(by, groups):
    rows = [({"day": day}, []) for day in ("2024-05-31 10:00", "2024-01-02", "2024-01-30")]
    assert list(dict.fromkeys(each.group[0] for each in compare(rows, [by]).counts())) == groups


def test_a_missing_column_beside_dates_is_named():
    with pytest.raises(PhrasenseError, match="no column 'shop'"):
        compare([({"day": "2024-01-02"}, [])], ["day", "shop"])


@pytest.mark.parametrize(
    "dates",
    [
        ["03/04/2024", "25/12/2023"],
        ["4/3/24", "12/25/23"],
        ["03.04.2024", "01.12.2023"],
        ["April 3, 2024", "25 Dec 2023"],
        ["2024-04-03T23:30:00-08:00", "2023/12/25"],
    ],
)
def test_dates_as_people_write_them(dates):
    assert are_dates([*dates, "n/a"])
    assert list(periods_of([*dates, "n/a"], "day").values()) == ["2024-04", "2023-12", NO_DATE]


def test_dates_that_may_be_read_two_ways_are_refused():
    with pytest.raises(PhrasenseError, match="day or the month"):
        periods_of(["03/04/2024", "05/06/2024"], "day")


@pytest.mark.parametrize(
    "values", [["1", "5"], ["4.5", "3.0"], ["Mark II", "May"], ["1.2.3"], ["2.1.10", "2.1.11"]]
)
def test_ratings_names_and_versions_are_no_dates(values):
    assert not are_dates(values)
