"""Open a file, compressed or not, and read it in bounded pieces."""

import bz2
import gzip
import io
import json
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from phrasense.errors import PhrasenseError, error_at

MAX_LINE_CHARACTERS = 10_000_000
BLOCK_CHARACTERS = 2_000_000
MAX_UNPACKED_BYTES = 2_000_000_000
BAD_BYTES = "bytes that are not in the encoding; set corpus.encoding"
UNDECODED = re.compile("[\udc80-\udcff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}


def inner_suffix(path: Path) -> str:
    """The suffix in lower case, under any compression: .csv for reviews.CSV.gz."""
    return (Path(path.stem) if path.suffix.lower() in _OPENERS else path).suffix.lower()


@contextmanager
def open_bytes(path: Path) -> Iterator[BinaryIO]:
    try:
        with _OPENERS.get(path.suffix.lower(), open)(path, "rb") as stream:
            yield stream
    except EOFError as error:
        raise PhrasenseError(
            f"{path} is a truncated archive: it ends too early. Download or copy it again."
        ) from error
    except UnicodeError as error:
        raise PhrasenseError(f"{path}: {error}. Check --encoding or corpus.encoding.") from error
    except (OSError, lzma.LZMAError, zlib.error) as error:
        raise PhrasenseError(
            f"{path} can't be read: {error}. Check the path, or download or copy it again."
        ) from error


@contextmanager
def open_text(path: Path, encoding: str | None, newline: str | None = "") -> Iterator[TextIO]:
    """UTF-8, unless the file is marked as UTF-16. Bytes that don't decode match UNDECODED."""
    with open_bytes(path) as raw:
        encoding = encoding or json.detect_encoding(raw.peek(4)[:4])  # type: ignore[attr-defined]
        yield io.TextIOWrapper(raw, encoding, "surrogateescape", newline)


def check_encoding(path: Path, encoding: str | None, fix: str) -> None:
    """Refuse the whole file if any of it doesn't decode."""
    with open_text(path, encoding, None) as stream:
        line = 1
        while block := stream.read(BLOCK_CHARACTERS):
            if bad := UNDECODED.search(block):
                line += block.count("\n", 0, bad.start())
                raise error_at(path, line, f"this is not {encoding or 'UTF-8'} text. {fix}")
            line += block.count("\n")


def check_unpacked_size(path: Path, archive: zipfile.ZipFile) -> None:
    if sum(part.file_size for part in archive.filelist) > MAX_UNPACKED_BYTES:
        raise PhrasenseError(f"{path} unpacks to over 2 GB. Save it as CSV or plain text.")


def storable(text: str) -> str:
    """Undecoded bytes and halves of surrogate pairs, which no file can hold, become U+FFFD."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def blocks(path: Path, encoding: str | None, as_given: bool = False) -> Iterator[tuple[int, str]]:
    """Runs of whole lines, each with the number of its first line.

    Line ends become line feeds, and bytes that the encoding lacks become U+FFFD. Text `as_given`
    keeps its line ends, and keeps such bytes as lone surrogates.
    """
    with open_text(path, encoding, "" if as_given else None) as stream:
        line = 1
        while block := stream.read(BLOCK_CHARACTERS):
            last_line = len(block) - max(block.rfind("\n"), block.rfind("\r")) - 1
            rest = stream.readline(MAX_LINE_CHARACTERS + 1)
            if last_line + len(rest.rstrip("\r\n")) > MAX_LINE_CHARACTERS:
                problem = f"the line has over {MAX_LINE_CHARACTERS:,} characters. Break it up."
                raise error_at(path, line + block.count("\n"), problem)
            if line == 1 and block.count("\0", 0, 200) > 1:
                raise PhrasenseError(
                    f"{path} holds NUL bytes, so it is not text. Unpack an archive first, give a "
                    "compressed file its suffix (.gz, .bz2, .xz), or check --encoding."
                )
            block = (block.removeprefix("\ufeff") if line == 1 else block) + rest
            # Files that were joined end to end have a byte order mark at each seam.
            yield line, block if as_given else storable(block.replace("\ufeff", ""))
            line += block.count("\n")


def lines(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    for first, block in blocks(path, encoding):
        yield from enumerate(block.removesuffix("\n").split("\n"), first)


def lines_as_given(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    """Numbered lines, each with its own line end."""
    texts = (io.StringIO(block, newline="") for _, block in blocks(path, encoding, as_given=True))
    return enumerate((line.removeprefix("\ufeff") for text in texts for line in text), 1)
