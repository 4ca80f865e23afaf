"""What the queries read from a terminal and write to it."""

import io
import logging
import sys
from collections.abc import Iterable, Iterator


def given_phrases(arguments: Iterable[str]) -> Iterator[str]:
    """The arguments, with every line of stdin in place of `-`, so that answers line up."""
    for argument in arguments:
        if argument == "-":
            lines = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace")
            yield from (line.removesuffix("\n") for line in lines)
            lines.detach()
        else:
            yield argument


def show_progress() -> None:
    """A search of the corpus says how far it is."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("phrasense").setLevel(logging.INFO)


def printable(line: str) -> str:
    """Phrases and corpus sentences may hold a terminal's control characters."""
    return line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line)
