"""The arguments that several subcommands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any


def add_directory(parser: ArgumentParser, needs_run: bool = True) -> None:
    """A command that can answer without a run has no default, to tell if a folder was named."""
    parser.add_argument(
        "-d",
        "--directory",
        type=Path,
        default=Path() if needs_run else None,
        metavar="DIR",
        help="the folder that holds config.yaml and results/ (default: this one)",
    )


def add_files(parser: ArgumentParser, meanings: dict[str, str]) -> None:
    for flag, meaning in meanings.items():
        parser.add_argument(flag, type=Path, metavar="F", help=meaning)


def add_json(parser: ArgumentParser, item: str) -> None:
    parser.add_argument("--json", action="store_true", help=f"print a JSON line for each {item}")


def add_phrases(parser: ArgumentParser) -> None:
    add_directory(parser, needs_run=False)
    parser.add_argument("--model", metavar="M", help="which of the run's models answers")
    add_json(parser, "input")
    parser.add_argument("phrases", nargs="*", metavar="PHRASE", help="- reads them from stdin")


def add_reading(parser: ArgumentParser) -> None:
    parser.add_argument("--format", metavar="F", help="such as text or csv (default: auto)")
    parser.add_argument("--encoding", metavar="E", help="such as cp1252 (default: UTF-8)")
    add_sheet(parser)
    parser.add_argument(
        "--text-column", metavar="C", help="the column of a table's text (default: text)"
    )


def reading_of(args: Namespace) -> dict[str, Any]:
    """What `add_reading` was given, as keys of the config's `corpus`."""
    return {key: getattr(args, key) for key in ("format", "encoding", "sheet", "text_column")}


def add_sheet(parser: ArgumentParser) -> None:
    parser.add_argument("--sheet", metavar="NAME", help="which sheet of a workbook to read")


def add_by(parser: ArgumentParser) -> None:
    meaning = "count for each value of a column, or by file or document; several are crossed"
    parser.add_argument("--by", action="append", default=[], metavar="COLUMN", help=meaning)


def add_min_confidence(parser: ArgumentParser, meaning: str) -> None:
    parser.add_argument("--min-confidence", type=probability, metavar="P", help=meaning)


def probability(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise ArgumentTypeError(f"{text} is not from 0 to 1; write a number such as 0.5")
    return float(text)
