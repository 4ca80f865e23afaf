"""One HTML page with the text highlighted. It needs no network and runs no script."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from pathlib import Path

import jinja2

from phrasense.annotation.counts import Tally
from phrasense.annotation.findings import Annotated
from phrasense.annotation.highlighting import explained, pieces
from phrasense.files.locations import RESOURCES
from phrasense.files.replacing import replacing
from phrasense.files.tables.rows import cell_text


def write_page(path: Path, title: str, sentences: Iterable[Annotated], tally: Tally) -> None:
    """The text is written as it comes, so the counts are last in the file but shown first."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(RESOURCES / "annotation"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(explained=explained, pieces=pieces, cell_text=cell_text)
    parts = environment.get_template("page.html").generate(
        title=title,
        documents=groupby(tally.counting(sentences), attrgetter("source")),
        column=tally.column,
        counts=lambda: groupby(tally.counts(), attrgetter("value", "kind")),
    )
    with replacing(path) as partial, partial.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(parts)
