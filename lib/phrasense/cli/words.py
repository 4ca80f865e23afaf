"""`phrasense words`: the adjectives and nouns that go with an attribute."""

import argparse
import json
import re
import sys
from itertools import groupby

from phrasense.attributes.typical_words import words
from phrasense.cli.arguments import add_directory, add_json
from phrasense.cli.concordance import add_where
from phrasense.cli.terminal import printable, show_progress

_MARGIN = 35


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_directory(parser)
    parser.add_argument("attribute", nargs="+", metavar="ATTRIBUTE")
    parser.add_argument(
        "--top", type=int, default=15, metavar="N", help="how many of each (default: 15)"
    )
    add_where(parser)
    add_json(parser, "word")


def run(args: argparse.Namespace) -> None:
    show_progress()
    found = words(args.directory, " ".join(args.attribute), args.top, args.where)
    if args.json:
        sys.stdout.writelines(json.dumps(row) + "\n" for row in found)
    elif found:
        width = max(len(row["word"]) for row in found)
        for role, rows in groupby(found, lambda row: row["role"]):
            print(f"{found[0]['attribute']}: {role}s")
            for row in rows:
                example = _around(row["word"], row["example"] or "")
                print(printable(f"  {row['word']:{width}} {row['count']:6,}  {example}"))


def _around(word: str, sentence: str) -> str:
    """A novel's sentence may fill many lines. An inflected word still begins like its lemma."""
    found = re.search(rf"\b{re.escape(word)}|\b{re.escape(word[:-1])}(?=i|ves)", sentence, re.I)
    place = found.start() if found else 0
    start = sentence.rfind(" ", 0, max(place - _MARGIN, 0)) + 1
    end = sentence.find(" ", place + _MARGIN + len(word))
    return "…" * (start > 0) + (sentence[start:] if end < 0 else f"{sentence[start:end]}…")
