"""One web page with the text highlighted, and lists that lead to each finding."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any

from phrasense.annotation.counts import Tally
from phrasense.annotation.findings import Annotated, Finding, IdiomFinding, Source
from phrasense.annotation.highlighting import explained, pieces
from phrasense.files import pages
from phrasense.files.tables.rows import cell_text


def write_page(
    path: Path, title: str, sentences: Iterable[Annotated], tally: Tally, note: str | None = None
) -> None:
    """The text is written as it comes, and the counts after it."""
    # Each group's number and name.
    groups: dict[tuple[str, ...], tuple[int, str]] = {}

    def documents() -> Iterator[tuple[str, dict[str, str], int, Iterable[Annotated]]]:
        for source, own in groupby(tally.counting(sentences), attrgetter("source")):
            values = tally.groups.values_of(source)
            name = _without_folders(", ".join(values), source)
            group, _ = groups.setdefault(values, (len(groups), name))
            columns = {key: cell_text(cell) for key, cell in source.columns.items()}
            yield _without_folders(source.document, source), columns, group, own

    def counts() -> dict[str, Any]:
        rows = [row._asdict() | {"values": groups[row.values][0]} for row in tally.counts()]
        return {"column": tally.column, "groups": [n for _, n in groups.values()], "rows": rows}

    def is_unsure(found: Finding) -> bool:
        if isinstance(found, IdiomFinding):
            return pages.is_unsure(found.literal)
        return (found.confidence or 0) < tally.min_confidence

    helpers = {"pieces": pieces, "explained": explained, "is_unsure": is_unsure}
    values = {"documents": documents(), "counts": counts, "note": note}
    pages.write_page(path, "annotation/page.html", title, **helpers, **values)


def _without_folders(name: str, source: Source) -> str:
    """A page is passed on, and the folders of its maker's machine mean nothing to its reader."""
    file = Path(source.file).name
    return file if name == f"{source.file}:1" else name.replace(source.file or name, file or name)
