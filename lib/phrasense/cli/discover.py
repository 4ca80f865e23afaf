"""`phrasense discover`: the corpus's likeliest idioms."""

import argparse
import json

from phrasense.cli.arguments import add_directory, add_json
from phrasense.cli.concordance import add_where
from phrasense.cli.terminal import printable, show_progress
from phrasense.idioms.discovery.queries import discover


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_directory(parser)
    parser.add_argument("--top", type=int, default=30, metavar="N", help="how many (default: 30)")
    add_where(parser)
    add_json(parser, "phrase")


def run(args: argparse.Namespace) -> None:
    show_progress()
    found = discover(args.directory, args.top, args.where)
    width = max((len(row["phrase"]) for row in found), default=0)
    if found and not args.json:
        print(f"{'phrase':{width}}  {'uses':>7}     κ  listed  example")
    for row in found:
        kappa = "-" if row["kappa"] is None else f"{row['kappa']:.2f}"
        listed = "yes" if row["listed"] else "no"
        line = f"{row['phrase']:{width}}  {row['frequency']:7,}  {kappa:>4}  {listed:6}  "
        print(json.dumps(row) if args.json else printable(line + row["example"]))
