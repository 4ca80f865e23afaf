"""`phrasense gold`: write one of a run's gold sets as a table."""

import argparse
from pathlib import Path

from phrasense.cli.arguments import add_directory
from phrasense.files.tables.writing import check_suffix, write_table
from phrasense.study.bench.queries import gold

_TYPES: dict[str, type] = dict.fromkeys(["attributes", "attribute", "selected"], list)
_TYPES |= dict.fromkeys(["rating", "literal", "kappa"], float)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_directory(parser)
    parser.add_argument("name", metavar="NAME", help="such as semcor, wordnet.ten or prose")
    parser.add_argument("--model", metavar="M", help="add the answers of one of the run's models")
    parser.add_argument("--output", type=Path, metavar="F", required=True, help="the new table")


def run(args: argparse.Namespace) -> None:
    check_suffix(args.output)
    items = gold(args.directory, args.name, args.model)
    write_table(args.output, {name: _TYPES.get(name, str) for name in items[0]}, items)
    tested = sum(item["split"] == "test" for item in items)
    print(f"Wrote {args.output}: {tested:,} for test and {len(items) - tested:,} for development.")
