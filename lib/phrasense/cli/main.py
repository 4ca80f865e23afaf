"""The arguments of `phrasense`. A subcommand's module is imported only when it runs."""

import argparse
import importlib
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from phrasense.errors import PhrasenseError


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    args, unknown = parser.parse_known_args(arguments)
    if args.command == "run":
        args.snakemake = unknown
    elif unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        importlib.import_module(f"phrasense.cli.{args.command}").run(args)
        sys.stdout.flush()
    except PhrasenseError as error:
        print(f"Error: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has enough. Python would flush once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"Error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _folder(default: Path | None) -> argparse.ArgumentParser:
    """A command that can answer without a run has no default, to tell if a folder was named."""
    folder = argparse.ArgumentParser(add_help=False)
    folder.add_argument(
        "-d",
        "--directory",
        type=Path,
        default=default,
        metavar="DIR",
        help="the folder that holds config.yaml and results/ (default: this one)",
    )
    return folder


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="phrasense", description="Learn from a corpus what adjective-noun phrases mean."
    )
    commands = parser.add_subparsers(dest="command", required=True)

    folder = _folder(Path())
    query = argparse.ArgumentParser(add_help=False)
    query.add_argument("--model", metavar="M", help="which of the run's models answers")
    query.add_argument("--json", action="store_true", help="print a JSON line for each input")
    query.add_argument("phrases", nargs="*", metavar="PHRASE", help="- reads them from stdin")

    commands.add_parser("init", parents=[folder], help="write a commented config.yaml")

    run = commands.add_parser(
        "run",
        parents=[folder],
        allow_abbrev=False,
        help="run the workflow",
        epilog="Other arguments go to Snakemake. With --verbose, it prints all that it does.",
    )
    run.add_argument("--configfile", type=Path, metavar="F", help="overrides DIR/config.yaml")
    run.add_argument("--slurm", action="store_true", help="submit the jobs to Slurm")

    inspect = commands.add_parser("inspect", help="print a corpus file as it is read, as CoNLL-U")
    inspect.add_argument("file", metavar="FILE")
    _add_reading(inspect)

    attributes = commands.add_parser(
        "attributes", parents=[_folder(None), query], help="which attributes a phrase is about"
    )
    for flag, meaning in {
        "--inventory": "a table of your own attributes to choose among",
        "--labels": "a table of phrases and their attributes to learn from",
        "--input": "answer each row of a table of phrase, or adjective and noun; and sentence",
        "--output": "write a table: .csv, .tsv, .xlsx, .jsonl or .parquet",
    }.items():
        attributes.add_argument(flag, type=Path, metavar="F", help=meaning)
    attributes.add_argument(
        "--explain", action="store_true", help="show what each word gave, with corpus sentences"
    )
    attributes.add_argument(
        "--min-confidence",
        type=float,
        default=0.0,
        metavar="P",
        help="select nothing where the confidence is below P",
    )

    idioms = commands.add_parser(
        "idioms", parents=[_folder(None), query], help="how literal a phrase is"
    )
    idioms.add_argument(
        "--input", type=Path, metavar="F", help="judge each row of a table of phrase, sentence"
    )
    idioms.add_argument(
        "--labels", type=Path, metavar="F", help="learn from a table of phrase, sentence, label"
    )
    idioms.add_argument("--output", type=Path, metavar="F", help="write the answers as a table")
    _add_annotate(commands.add_parser("annotate", help="find the adjectives and idioms of a text"))
    _add_exploring(commands.add_parser, folder)
    return parser


def _add_exploring(
    add: Callable[..., argparse.ArgumentParser], folder: argparse.ArgumentParser
) -> None:
    as_json = "print a JSON line for each {}".format

    discover = add("discover", parents=[folder], help="the corpus's likeliest idioms")
    discover.add_argument("--top", type=int, default=30, metavar="N", help="how many (default: 30)")
    discover.add_argument("--json", action="store_true", help=as_json("phrase"))

    concordance = add("concordance", parents=[folder], help="every use of a phrase in the corpus")
    concordance.add_argument("phrase", nargs="+", metavar="PHRASE")
    concordance.add_argument(
        "--sort",
        choices=["corpus", "literal", "idiomatic"],
        default="corpus",
        help="keep the corpus's order (default), or start with the most literal or idiomatic",
    )
    written = concordance.add_mutually_exclusive_group()
    written.add_argument("--json", action="store_true", help=as_json("use"))
    written.add_argument("--output", type=Path, metavar="F", help="write the uses as a table")

    senses = add("senses", parents=[folder], help="a word's senses in the corpus")
    senses.add_argument("word", metavar="WORD")
    senses.add_argument("--json", action="store_true", help=as_json("sense"))

    words = add("words", parents=[folder], help="the adjectives and nouns of an attribute")
    words.add_argument("attribute", nargs="+", metavar="ATTRIBUTE")
    words.add_argument(
        "--top", type=int, default=15, metavar="N", help="how many of each (default: 15)"
    )
    words.add_argument("--json", action="store_true", help=as_json("word"))


def _add_annotate(annotate: argparse.ArgumentParser) -> None:
    add = annotate.add_argument
    add("files", nargs="*", metavar="FILE", help="files or folders; - or none reads stdin")
    add("-d", "--directory", type=Path, metavar="DIR", help="a finished run (default: none needed)")
    add(
        "--inventory",
        type=Path,
        metavar="F",
        help="your own attributes, such as a product's aspects",
    )
    add("--phrases", type=Path, metavar="F", help="your own idioms, added to the built-in ones")
    add("--no-lexicon", action="store_true", help="leave out the built-in idioms")
    add("--attribute-labels", type=Path, metavar="F", help="as --labels of `attributes`")
    add("--idiom-labels", type=Path, metavar="F", help="as --labels of `idioms`")
    _add_reading(annotate)
    add("--by", metavar="COLUMN", help="count for each value of a column, or by file or document")
    add("--json", action="store_true", help="print a JSON line for each finding or count")
    add(
        "--output",
        type=Path,
        metavar="F",
        help="write .csv, .tsv, .xlsx, .jsonl, .parquet or .html",
    )


def _add_reading(command: argparse.ArgumentParser) -> None:
    command.add_argument("--format", metavar="F", help="as corpus.format (default: auto)")
    command.add_argument("--encoding", metavar="E", help="as corpus.encoding")
    command.add_argument(
        "--text-column", metavar="C", help="the column of a table's text (default: text)"
    )
