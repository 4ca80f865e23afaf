"""`phrasense opinions`: what reviews praise and complain of."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from tabulate import tabulate

from phrasense.cli.arguments import add_by, add_files, add_json, add_reading, reading_of
from phrasense.cli.terminal import printable, progress_bar, show_downloads
from phrasense.corpus.documents import STANDARD_INPUT
from phrasense.errors import PhrasenseError
from phrasense.files.streams import storable
from phrasense.files.tables.rows import cell_text
from phrasense.files.tables.writing import Sheet, check_suffix, write_sheets
from phrasense.opinions import output
from phrasense.opinions.analysis import Opinions
from phrasense.opinions.comparison import Comparison

_SIGNS = {"positive": "+", "negative": "-", "neutral": "="}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="files or folders; - or none reads stdin")
    add_files(
        parser,
        {
            "--inventory": "your aspects, and the words that name them",
            "--labels": "your corrections: sentence, attribute and polarity",
            "--output": "write .html, .xlsx, .csv, .tsv, .jsonl or .parquet",
        },
    )
    add_reading(parser)
    add_by(parser)
    add("--suggest", action="store_true", help="draft an inventory from the reviews")
    add("--check", type=int, metavar="N", help="give the N sentences most worth correcting")
    add_json(parser, "opinion or count")
    parser.epilog = (
        "A column of dates is counted by period. --by COLUMN:month, :quarter or :year chooses it."
    )


def run(args: argparse.Namespace) -> None:
    is_sheet = args.suggest or args.check is not None
    if not args.files and sys.stdin.isatty():
        raise PhrasenseError("Name a file of reviews, or pipe text in.")
    if args.suggest + (args.check is not None) + bool(args.by) > 1:
        raise PhrasenseError(
            "--suggest, --check and --by each give a table of their own. Choose one."
        )
    if args.check is not None and args.check < 1:
        raise PhrasenseError("--check takes a number of sentences, such as 100.")
    if args.output:
        check_suffix(args.output, *(() if is_sheet else output.PAGES))
    show_downloads()
    with progress_bar() as progress:
        found = Opinions(
            args.files or [STANDARD_INPUT],
            inventory=args.inventory,
            labels=args.labels,
            by=args.by,
            progress=progress,
            **reading_of(args),
        )
    if args.suggest:
        _give_sheet(output.suggestion_sheet(found), args)
    elif args.check:
        _give_sheet(output.checking_sheet(found, args.check), args)
    elif args.output:
        names = [storable(Path(file).name) for file in args.files if file != STANDARD_INPUT]
        title = ", ".join(names[:3]) + ", …" * (len(names) > 3)
        output.write_opinions(args.output, found, args.by, f"Opinions in {title or 'your text'}")
    elif args.by and args.json:
        _give_sheet(output.count_sheet(found.compare(args.by)), args)
    elif args.by:
        _print_counts(found.compare(args.by))
    else:
        sys.stdout.writelines(output.json_lines(found) if args.json else _view(found))
    for line in output.accuracy_lines(found):
        print(line, file=sys.stderr)
    if args.output:
        print(f"Wrote {printable(str(args.output))}.", file=sys.stderr)


def _give_sheet(sheet: Sheet, args: argparse.Namespace) -> None:
    if args.output:
        write_sheets(args.output, [sheet])
    elif args.json:
        sys.stdout.writelines(json.dumps(row) + "\n" for row in sheet.rows)
    else:
        shown = [name for name in sheet.columns if name not in ("definition", "examples")]
        _print_table(shown, [[row[name] for name in shown] for row in sheet.rows])


def _print_counts(comparison: Comparison) -> None:
    figure = "{:,}: {:.0%} ({:.0%} to {:.0%})".format
    rows = [
        [*each.group, each.attribute, f"{each.documents:,}", figure(*each[3:7]), figure(*each[7:])]
        for each in comparison.counts()
        if each.complaints or each.praise
    ]
    _print_table([*comparison.by, "aspect", "reviews", "complain (95%)", "praise (95%)"], rows)
    differences = [f"  {printable(str(each))}" for each in comparison.differences()]
    heading = "More than chance:" if differences else "No difference is more than chance."
    print("", heading, *differences, sep="\n")


def _print_table(headers: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    texts = [[printable(cell_text(cell)) for cell in row] for row in [headers, *rows]]
    print(tabulate(texts[1:], texts[0], disable_numparse=True))


def _view(found: Opinions) -> Iterator[str]:
    """The sentences that hold an opinion, each with its opinions below it."""
    is_first = True
    for source, opinions in found.reviews:
        if opinions:
            yield "\n" * (not is_first) + printable(source.document) + "\n"
            is_first = False
        for sentence, own in groupby(opinions, lambda opinion: opinion.sentence):
            yield f"  {printable(sentence)}\n"
            for each in own:
                about = f"{each.target}: " if each.target else ""
                line = f"{_SIGNS[each.polarity]} {about}{each.text}  {each.attribute or ''}"
                yield f"      {printable(line).rstrip()}\n"
    if is_first:
        print("No opinion was found.", file=sys.stderr)
