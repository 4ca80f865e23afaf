"""`phrasense concordance`: every use of a phrase in the corpus."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import cast, get_type_hints

from phrasense.cli.arguments import add_directory
from phrasense.cli.terminal import printable, show_progress
from phrasense.files.tables.writing import Cells, write_table
from phrasense.idioms.concordance import Line, concordance

_MARGIN = 45


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_directory(parser)
    parser.add_argument("phrase", nargs="+", metavar="PHRASE")
    parser.add_argument(
        "--sort",
        choices=["corpus", "literal", "idiomatic"],
        default="corpus",
        help="keep the corpus's order (default), or start with the most literal or idiomatic",
    )
    written = parser.add_mutually_exclusive_group()
    written.add_argument("--json", action="store_true", help="print a JSON line for each use")
    written.add_argument("--output", type=Path, metavar="F", help="write the uses as a table")


def run(args: argparse.Namespace) -> None:
    show_progress()
    phrase = " ".join(args.phrase)
    lines = _in_order(concordance(args.directory, phrase), args.sort)
    if args.output:
        count = write_table(args.output, get_type_hints(Line), cast(Iterable[Cells], lines))
    else:
        count = 0
        for line in lines:
            print(json.dumps(line) if args.json else printable(_in_context(line)))
            count += 1
    uses = "1 use" if count == 1 else f"{count:,} uses"
    print(f"The corpus has {uses} of {phrase!r}.", file=sys.stderr)


def _in_order(lines: Iterable[Line], order: str) -> Iterator[Line]:
    """A generator, so that a wrong --output is refused before the corpus is searched."""
    if order != "corpus":
        lines = sorted(lines, key=lambda line: line["literal"], reverse=order == "literal")
    yield from lines


def _in_context(line: Line) -> str:
    before = line["sentence"][: line["start"]][-_MARGIN:]
    after = f"[{line['match']}]{line['sentence'][line['end'] :]}"[: len(line["match"]) + _MARGIN]
    source, document = Path(line["source"]).name, line["document"]
    place = Path(document).name if source in document else f"{source}, {document}"
    width = len(line["phrase"]) + _MARGIN + 2
    return f"λ {line['literal']:.2f}  {before:>{_MARGIN}}{after:{width}}  {place}"
