"""Plain text, with paragraphs on one line or hard-wrapped."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import pyarrow as pa

from phrasense.config.corpus import Reading
from phrasense.corpus.readers.batches import Sentence, batched, segment
from phrasense.corpus.readers.streams import lines

# No one wraps text this wide, so a longer line is a paragraph by itself.
_WIDEST_WRAP = 200
# Text without blank lines is cut at a full stop once this much is held, and anywhere at last.
_CUT_AT_FULL_STOP = 1_000
_CUT_ANYWHERE = 10_000


def read(path: Path, settings: Reading) -> Iterator[pa.Table]:
    return batched(sentences(lines(path, settings.encoding)))


def sentences(numbered_lines: Iterable[tuple[int, str]], document: int = 0) -> Iterator[Sentence]:
    for line, paragraph in paragraphs(numbered_lines):
        yield from segment(paragraph, line, document, wrapped=True)


def paragraphs(numbered_lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    held: list[str] = []
    first = 0
    for number, raw in numbered_lines:
        line = raw.strip()
        unwrapped = len(line) > _WIDEST_WRAP
        if held and (not line or (unwrapped and line[0].isupper())):
            yield first, "\n".join(held)
            held = []
        if not line:
            continue
        if not held:
            first = number
        held.append(line)
        if unwrapped or len(held) >= (_CUT_AT_FULL_STOP if line[-1] == "." else _CUT_ANYWHERE):
            yield first, "\n".join(held)
            held = []
    if held:
        yield first, "\n".join(held)
