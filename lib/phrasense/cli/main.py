"""The `phrasense` command. A subcommand's module is imported only when it runs."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence

from phrasense import __version__
from phrasense.cli.terminal import printable
from phrasense.errors import PhrasenseError
from phrasense.files.output import check_output

# Each is a module of this package, with the functions `add_arguments` and `run`.
COMMANDS = {
    "annotate": "find the adjectives and idioms of a text",
    "opinions": "what reviews praise and complain of",
    "attributes": "which attributes a phrase is about",
    "idioms": "how literal a phrase is",
    "init": "write a commented config.yaml",
    "run": "run the workflow",
    "gold": "write one of a run's gold sets as a table",
    "score": "score your own predictions beside the run's models",
    "inspect": "print a corpus file as it is read, as CoNLL-U",
    "concordance": "every use of a word, phrase or pattern in the corpus",
    "discover": "the corpus's likeliest idioms",
    "senses": "a word's senses in the corpus",
    "words": "the adjectives and nouns of an attribute",
}
_NO_INPUTS = ("command", "output")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = _parser(arguments)
    args, unknown = parser.parse_known_args(arguments)
    if args.command == "run":
        args.snakemake = unknown
    elif unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        if output := getattr(args, "output", None):
            check_output(output, [v for k, v in vars(args).items() if k not in _NO_INPUTS])
        importlib.import_module(f"phrasense.cli.{args.command}").run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has enough. Python would flush once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (PhrasenseError, OSError) as error:
        print(*map(printable, f"Error: {error}".split("\n")), sep="\n", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="phrasense",
        description="Find out what adjectives and idioms mean in a text or corpus.",
    )
    parser.add_argument("--version", action="version", version=f"phrasense {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, allow_abbrev=name != "run")
        if name in arguments[:1]:
            importlib.import_module(f"phrasense.cli.{name}").add_arguments(command)
    return parser
