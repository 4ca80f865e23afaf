"""Counts as people read them, and the web page of a concordance."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from phrasense.files.pages import is_unsure, write_page
from phrasense.idioms.concordance import Search
from phrasense.idioms.lines import Line, judgement, kind_of_use, place_of
from phrasense.idioms.use_counts import COLUMNS

# A larger page is slow to open. A table has no such limit.
MOST_ON_A_PAGE = 20_000
_HEADINGS = {"rate": "per 10,000 words (95%)", "log_ratio": "log ratio (95%)"}
_SHAPES = (
    dict.fromkeys(["form", "variant", "attribute"], "{}")
    | dict.fromkeys(["uses", "judged"], "{:,}")
    | dict.fromkeys(["figurative", "literal"], "{:.0%}")
    | {"association": "{:.1f}", "dispersion": "{:.2f}", "documents": "{:,} of {of_documents:,}"}
    | {"rate": "{:,.2f} ({rate_low:,.2f} to {rate_high:,.2f})"}
    | {"log_ratio": "{:+.1f} ({log_ratio_low:+.1f} to {log_ratio_high:+.1f})"}
)


class Cell(NamedTuple):
    key: str
    heading: str
    text: str


def cells_of(row: Mapping[str, Any]) -> Iterator[Cell]:
    """A row of counts as it is shown, with each interval beside its figure."""
    for key, value in row.items():
        if key in _SHAPES or key not in COLUMNS:
            text = "" if value is None else _SHAPES.get(key, "{}").format(value, **row)
            if key == "attribute" and value and row["attribute_share"] < 1:
                text += f" {row['attribute_share']:.0%}"
                if row["next_attribute"]:
                    text += f", {row['next_attribute']} {row['next_share']:.0%}"
            yield Cell(key, _HEADINGS.get(key, key), text)


def write_lines_page(path: Path, search: Search, lines: Iterable[Line]) -> None:
    _write(path, search, [_shown(line) for line in _some(search, lines, "lines")], [])


def write_counts_page(
    path: Path, search: Search, counted: Sequence[tuple[Mapping[str, Any], list[Line]]]
) -> None:
    """Each row leads to the lines that were drawn from its uses."""
    counted = _some(search, counted, "rows")
    lines = (_shown(line) | {"row": n} for n, (_, own) in enumerate(counted) for line in own)
    rows = []
    for row, _ in counted:
        name = ", ".join(value for key, value in row.items() if key == "form" or key not in COLUMNS)
        cells = [cell._asdict() for cell in cells_of(row)]
        rows.append({"name": name, "cells": cells, "values": row})
    _write(path, search, _some(search, lines, "lines"), rows)


def _some(search: Search, items: Iterable[Any], name: str) -> list[Any]:
    held = list(islice(items, MOST_ON_A_PAGE + 1))
    if len(held) > MOST_ON_A_PAGE:
        search.note(f"The page holds the first {MOST_ON_A_PAGE:,} {name}. A table can hold all.")
    return held[:MOST_ON_A_PAGE]


def _shown(line: Line) -> dict[str, Any]:
    """The sentence is cut here, since a browser counts characters in its own way."""
    return {
        "before": line["sentence"][: line["start"]],
        "match": line["match"],
        "after": line["sentence"][line["end"] :],
        "attribute": line["attribute"],
        "use": kind_of_use(line),
        "judgement": judgement(line),
        "unsure": line["figurative"] is not None and is_unsure(line["figurative"]),
        "place": place_of(line),
    }


def _write(path: Path, search: Search, lines: list[Any], rows: list[Any]) -> None:
    conditions = [f"{search.use} uses"] * bool(search.use)
    conditions += [f"uses about {search.attribute}"] * bool(search.attribute)
    for column, values in search.where.items():
        named = values if isinstance(values, str) else " or ".join(map(str, values))
        conditions.append(f"documents whose {column} is {named}")
    about = {"conditions": conditions, "notes": search.notes}
    data = {"lines": lines, "rows": rows}
    write_page(path, "concordance/page.html", search.query.text, data=data, **about)
