"""What the queries read from a terminal and write to it."""

import io
import logging
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from phrasense.errors import say_once

_WORDS_OF_A_SENTENCE = 8
_SECONDS_BETWEEN_REDRAWS = 0.2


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


class _Messages(logging.Handler):
    """Warnings quote the names of users' files and columns."""

    def emit(self, record: logging.LogRecord) -> None:
        print(*map(printable, self.format(record).split("\n")), sep="\n", file=sys.stderr)


def show_downloads() -> None:
    """Say what a first call downloads, and give all other warnings, without control codes."""
    logging.basicConfig(format="%(message)s", handlers=[_Messages()])


def show_progress() -> None:
    """A search of the corpus also says how far it is."""
    show_downloads()
    logging.getLogger("phrasense").setLevel(logging.INFO)


@contextmanager
def progress_bar(is_wanted: bool = True) -> Iterator[Callable[[float], None] | None]:
    """Gives a function to call with the share that is done. The bar shows only on a terminal."""
    if not (is_wanted and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    # With no thread to redraw it, the work may fork.
    with Progress(
        console=console, transient=True, auto_refresh=False, redirect_stdout=False
    ) as bar:
        task, drawn = bar.add_task("Reading", total=1), 0.0

        def advance(share: float) -> None:
            nonlocal drawn
            if (now := time.monotonic()) - drawn > _SECONDS_BETWEEN_REDRAWS:
                bar.update(task, completed=share, refresh=True)
                drawn = now

        yield advance


def printable(line: str) -> str:
    """Phrases and corpus sentences may hold a terminal's control characters."""
    return line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line)
