"""`phrasense words`: the adjectives and nouns that go with an attribute."""

import argparse
import json
import sys
from itertools import groupby

from phrasense.attributes.typical_words import words
from phrasense.cli.arguments import add_directory, add_json
from phrasense.cli.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_directory(parser)
    parser.add_argument("attribute", nargs="+", metavar="ATTRIBUTE")
    parser.add_argument(
        "--top", type=int, default=15, metavar="N", help="how many of each (default: 15)"
    )
    add_json(parser, "word")


def run(args: argparse.Namespace) -> None:
    attribute = " ".join(args.attribute)
    found = words(args.directory, attribute, args.top)
    if not found:
        print(f"The corpus joins no adjective or noun to {attribute!r}.", file=sys.stderr)
    elif args.json:
        print(*map(json.dumps, found), sep="\n")
    else:
        width = max(len(row["word"]) for row in found)
        for role, rows in groupby(found, lambda row: row["role"]):
            print(f"{found[0]['attribute']}: {role}s")
            for row in rows:
                print(
                    printable(f"  {row['word']:{width}} {row['count']:6,}  {row['example'] or ''}")
                )
