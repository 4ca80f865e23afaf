"""What the queries read from a terminal and write to it."""

import io
import logging
import sys
from collections.abc import Iterable, Iterator

from phrasense.errors import say_once

_WORDS_OF_A_SENTENCE = 8


def given_phrases(arguments: Iterable[str]) -> Iterator[str]:
    """The arguments, with every line of stdin in place of `-`, so that answers line up."""
    for argument in arguments:
        if argument == "-":
            lines = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace")
            yield from (line.removesuffix("\n") for line in lines)
            lines.detach()
        else:
            yield argument


def with_hint(phrases: Iterable[str]) -> Iterator[str]:
    """Says once, on stderr, what to do with a sentence that is given in place of a phrase."""
    for phrase in phrases:
        words = len(phrase.split())
        if words >= _WORDS_OF_A_SENTENCE or (
            words > 3 and phrase.rstrip().endswith((".", "!", "?"))
        ):
            say_once(
                "That looks like a sentence. To find every adjective and idiom in one, pipe it "
                "to `phrasense annotate`. To judge one phrase in it, give --input a table with "
                "the columns phrase and sentence."
            )
        yield phrase


def show_downloads() -> None:
    """A first call may download for minutes, and must not seem to hang."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("phrasense.files.downloads").setLevel(logging.INFO)


def show_progress() -> None:
    """A search of the corpus also says how far it is."""
    show_downloads()
    logging.getLogger("phrasense").setLevel(logging.INFO)


def printable(line: str) -> str:
    """Phrases and corpus sentences may hold a terminal's control characters."""
    return line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line)
