"""WikiExtractor's output: `<doc …>`, a title, a paragraph a line, `</doc>`."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from phrasense.config.corpus import Reading
from phrasense.corpus.readers.batches import Sentence, batched, malformed, segment
from phrasense.corpus.readers.streams import lines


def read(path: Path, settings: Reading) -> Iterator[pa.Table]:
    return batched(_sentences(path, settings))


def _sentences(path: Path, settings: Reading) -> Iterator[Sentence]:
    document = 0
    opened_at = None
    title_due = False
    for number, raw in lines(path, settings.encoding):
        line = raw.strip()
        if line.startswith(("<doc ", "<doc>")):
            document += 1
            opened_at, title_due = number, True
        elif line == "</doc>":
            opened_at = None
        elif not line:
            continue
        elif opened_at is None:
            yield malformed(number, "text outside <doc>")
        elif title_due:
            title_due = False
        else:
            yield from segment(line, number, document, wrapped=False, unwrapped_lines=True)
    if opened_at is not None:
        yield malformed(opened_at, "the file ends inside this <doc>")
