"""`phrasense concordance`: the uses of a word, a phrase or a pattern, listed or counted."""

import argparse
import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from phrasense.cli.arguments import add_directory
from phrasense.cli.terminal import printable, show_progress
from phrasense.files.tables.writing import check_suffix, columns_of, write_beside, write_table
from phrasense.idioms.concordance import KINDS_OF_USE, ORDERS, Search
from phrasense.idioms.lines import Line, judgement, place_of
from phrasense.phrases.search import SYNTAX, bad_query

_PAGES = (".html", ".htm")
_MARGIN = 45
_FORMS_PRINTED = 20
_OPTIONS = ("where", "exact", "attribute", "use", "judge", "sample", "seed", "top")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("query", nargs="*", metavar="QUERY", help=SYNTAX)
    add_directory(parser)
    add("--exact", action="store_true", help="find the words as typed, with no other forms")
    add_where(parser)
    add("--attribute", metavar="A", help="keep the uses that are about this attribute")
    add("--use", choices=KINDS_OF_USE, help="keep the literal or the figurative uses")
    add(
        "--judge",
        action=argparse.BooleanOptionalAction,
        help="say what each use means (default: yes, except for a single word)",
    )
    add("--sort", choices=ORDERS, default="corpus", help="the order of lines (default: corpus)")
    add("--sample", type=int, metavar="N", help="draw N lines; for counts, judge N of each row")
    add("--seed", type=int, default=0, metavar="N", help="another number draws another sample")
    add("--top", type=int, metavar="N", help="give only the first N lines or commonest N forms")
    add("--count", action="store_true", help="count the uses of each form")
    parts = "compare by source, folder, document or any other column; several are crossed"
    add("--by", action="append", default=[], metavar="COLUMN", help=parts)
    written = parser.add_mutually_exclusive_group()
    written.add_argument("--json", action="store_true", help="print JSON Lines")
    written.add_argument("--output", type=Path, metavar="F", help="write a table, or an .html page")


def add_where(parser: argparse.ArgumentParser) -> None:
    """`args.where` is then each column's values, or None."""

    class Condition(argparse.Action):
        def __call__(self, parser: Any, args: Any, text: Any, option: Any = None) -> None:
            column, sign, value = text.partition("=")
            if not (sign and column.strip()):
                parser.error(f"--where takes COLUMN=VALUE, such as folder=austen, and not {text!r}")
            args.where = args.where or {}
            args.where.setdefault(column.strip(), []).append(value)

    meaning = "search only these documents; * is any text. It may be given several times"
    parser.add_argument("--where", action=Condition, metavar="COLUMN=VALUE", help=meaning)


def run(args: argparse.Namespace) -> None:
    if not args.query:
        raise bad_query("Give a query")
    if args.output:
        check_suffix(args.output, *_PAGES)
    show_progress()
    if args.count and args.top is None and not (args.json or args.output):
        args.top = _FORMS_PRINTED
    options = {name: getattr(args, name) for name in _OPTIONS}
    search = Search(args.directory, " ".join(args.query), **options)
    (_give_counts if args.count or args.by else _give_lines)(search, args)
    if args.output:
        print(f"Wrote {printable(str(args.output))}.", file=sys.stderr)


def _is_page(args: argparse.Namespace) -> bool:
    return bool(args.output) and args.output.suffix.lower() in _PAGES


def _give_lines(search: Search, args: argparse.Namespace) -> None:
    lines = search.lines(args.sort)
    if _is_page(args):
        from phrasense.idioms.concordance_page import write_lines_page

        write_lines_page(args.output, search, lines)
    elif args.output:
        rows: Iterable[tuple[Any, Any]] = ((line["columns"], line) for line in lines)
        write_beside(args.output, columns_of(Line), rows)
    else:
        for line in lines:
            print(json.dumps(line) if args.json else printable(_in_context(line)), flush=True)


def _in_context(line: Line) -> str:
    before = line["sentence"][: line["start"]][-_MARGIN:]
    width = len(line["phrase"]) + _MARGIN
    after = f"[{line['match']}]{line['sentence'][line['end'] :]}"
    after = after[: max(width, len(line["match"]) + 2)]
    return f"{before:>{_MARGIN}}{after:{width}}  " + "  ".join(
        filter(None, [judgement(line), place_of(line)])
    )


def _give_counts(search: Search, args: argparse.Namespace) -> None:
    from phrasense.idioms.concordance_page import cells_of, write_counts_page
    from phrasense.idioms.use_counts import COLUMNS, counted

    found = counted(search, args.by, args.count)
    rows = [row for row, _ in found]
    if _is_page(args):
        write_counts_page(args.output, search, found)
    elif args.output:
        keys: Sequence[str] = list(rows[0]) if rows else ["form", "uses"]
        write_table(args.output, {key: COLUMNS.get(key, str) for key in keys}, rows)
    elif args.json:
        sys.stdout.writelines(json.dumps(row) + "\n" for row in rows)
    elif rows:
        from tabulate import tabulate

        cells = [[printable(cell.text) for cell in cells_of(row)] for row in rows]
        headings = [printable(cell.heading) for cell in cells_of(rows[0])]
        sides = ["left" if COLUMNS.get(c.key, str) is str else "right" for c in cells_of(rows[0])]
        print(tabulate(cells, headings, disable_numparse=True, colalign=sides))
