"""The page of opinions: the main complaints, groups and periods compared, and every quote."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from phrasense.errors import PhrasenseError, say_once
from phrasense.files import StrPath, pages
from phrasense.files.output import output_file
from phrasense.files.tables.rows import cell_text
from phrasense.opinions.analysis import Opinions
from phrasense.opinions.comparison import Comparison, Count, group_name
from phrasense.opinions.findings import NO_ASPECT, plain_target
from phrasense.opinions.periods import NO_DATE, are_dates

MAX_REVIEWS = 200_000
# The chart has the largest groups. The quotes and the tests have all.
GROUPS_SHOWN = 24
_TARGETS_SHOWN, _EXAMPLES_SHOWN, _CANDIDATES = 5, 2, 200
_BEST_LENGTH = 70
_REVIEWS_SEARCHED_FOR_DATES = 200


def write_page(
    path: StrPath, title: str, found: Opinions, by: Sequence[str], method: Mapping[str, str]
) -> None:
    if len(found.reviews) > MAX_REVIEWS:
        raise PhrasenseError(
            f"A page holds {MAX_REVIEWS:,} reviews. Write a .csv or .parquet file."
        )
    dates = found.compare(by).date_columns
    dated = [name for name in by if name in dates or name.rpartition(":")[0] in dates][:1]
    groups = found.compare([name for name in by if name not in dated])
    periods = found.compare(dated) if dated else _by_any_date(found)
    compared = sum(bool(each.by) for each in (groups, periods))
    overall = sorted(found.counts(), key=lambda each: each.attribute == NO_ASPECT)
    overall = [each for each in overall if each.complaints or each.praise]
    data = {
        "overall": [each._asdict() for each in overall],
        "groups": _chart(groups, compared),
        "periods": _chart(periods, compared),
        **_quotes(found, groups, periods),
    }
    with output_file(path) as partial:
        pages.write_page(
            Path(partial),
            "opinions/page.html",
            title,
            data={"opinions": data},
            reviews=len(found.reviews),
            has_inventory=bool(found.inventory),
            method=method,
        )


def _by_any_date(found: Opinions) -> Comparison:
    """By the first column that holds dates, or else by none."""
    cells = defaultdict(set)
    for _, review in zip(range(_REVIEWS_SEARCHED_FOR_DATES), found.reviews, strict=False):
        for name, cell in review.source.columns.items():
            cells[name].add(cell_text(cell))
    try:
        return found.compare([name for name, values in cells.items() if are_dates(values)][:1])
    except PhrasenseError as problem:
        say_once(f"The page has no trend. {problem}")
        return found.compare()


def _chart(comparison: Comparison, compared: int) -> dict[str, Any] | None:
    if not comparison.by:
        return None
    rows: dict[str, list[Count]] = defaultdict(list)
    for count in comparison.counts():
        rows[group_name(count.group)].append(count)
    shown = set(rows) - {NO_DATE}
    if not comparison.date_columns:
        shown = set(sorted(rows, key=lambda name: -rows[name][0].documents)[:GROUPS_SHOWN])
    return {
        "by": ", ".join(comparison.by),
        "names": list(rows),
        "counts": [
            count._asdict() | {"group": name}
            for name in rows
            if name in shown
            for count in rows[name]
        ],
        "differences": [
            each._asdict() | {"group": group_name(each.group), "text": str(each)}
            for each in comparison.differences(compared)
        ],
    }


def _quotes(found: Opinions, groups: Comparison, periods: Comparison) -> dict[str, Any]:
    """A review is its id, group, period and sentences. A sentence is its text and opinions."""
    reviews = []
    targets: dict[str, Counter[str]] = defaultdict(Counter)
    examples: dict[str, dict[str, float]] = defaultdict(dict)
    for source, opinions in found.reviews:
        sentences = defaultdict(list)
        for each in opinions:
            topic = found.topic_of(each)
            sentences[each.sentence].append((topic, each.polarity[:3], each.text))
            if each.polarity == "negative":
                targets[topic].update(filter(None, [plain_target(each.target)]))
                if len(examples[topic]) < _CANDIDATES:
                    misfit = abs(len(each.sentence) - _BEST_LENGTH) / _BEST_LENGTH
                    examples[topic][each.sentence] = misfit / 4 - each.confidence
        if sentences:
            places = (group_name(each.group_of(source)) for each in (groups, periods))
            reviews.append((source.document, *places, list(sentences.items())))
    return {
        "reviews": reviews,
        "targets": {
            topic: [target for target, _ in own.most_common(_TARGETS_SHOWN) if target != topic]
            for topic, own in targets.items()
        },
        "examples": {
            topic: sorted(own, key=own.__getitem__)[:_EXAMPLES_SHOWN]
            for topic, own in examples.items()
        },
    }
