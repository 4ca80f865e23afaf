"""Open a corpus file, compressed or not, and read it in bounded pieces."""

import bz2
import gzip
import io
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from phrasense.errors import PhrasenseError, error_at

MAX_LINE_CHARACTERS = 10_000_000
BLOCK_CHARACTERS = 2_000_000
_OPENERS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}


@contextmanager
def open_bytes(path: Path) -> Iterator[BinaryIO]:
    try:
        with _OPENERS.get(path.suffix.lower(), open)(path, "rb") as stream:
            yield stream
    except EOFError as error:
        raise PhrasenseError(
            f"{path} is a truncated archive: it ends too early. Download or copy it again."
        ) from error
    except (OSError, lzma.LZMAError, zlib.error) as error:
        raise PhrasenseError(
            f"{path} can't be read: {error}. Check the path, or download or copy it again."
        ) from error


def blocks(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    """Runs of whole lines, each with the number of its first line.

    Bytes that the encoding lacks become U+FFFD, which marks their sentence as malformed.
    """
    with open_bytes(path) as raw:
        stream = io.TextIOWrapper(raw, encoding or "utf-8", errors="replace")
        line = 1
        while block := _read_block(path, stream, line):
            if "\0" in block[:200] and line == 1:
                raise PhrasenseError(
                    f"{path} holds NUL bytes, so it is binary or UTF-16. Unpack a zip or tar "
                    "archive first, give a compressed file its suffix (.gz, .bz2, .xz), "
                    "or for UTF-16 set corpus.encoding."
                )
            # Files that were joined end to end have a byte order mark at each seam.
            yield line, block.replace("\ufeff", "")
            line += block.count("\n")


def _read_block(path: Path, stream: io.TextIOWrapper, line: int) -> str:
    try:
        start = stream.read(BLOCK_CHARACTERS)
        rest = stream.readline(MAX_LINE_CHARACTERS + 1)
    except UnicodeError as error:
        raise error_at(path, line, f"{error}. Check corpus.encoding.") from error
    if len(start) - start.rfind("\n") - 1 + len(rest.removesuffix("\n")) > MAX_LINE_CHARACTERS:
        raise error_at(
            path,
            line + start.count("\n"),
            f"the line has over {MAX_LINE_CHARACTERS:,} characters. Break it into paragraphs.",
        )
    return start + rest


def lines(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    for first, block in blocks(path, encoding):
        yield from enumerate(block.removesuffix("\n").split("\n"), first)
