"""CSV and TSV as records. A stray quote spoils its own line at most."""

import csv
import logging
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from phrasense.errors import error_at
from phrasense.files import streams
from phrasense.files.tables.header import MAX_ROWS_ABOVE_HEADER, Record, Row, Wanted, under_header

logger = logging.getLogger(__name__)
# A lone column counts as TSV, so that the commas in its cells are kept.
SEPARATORS = "\t,;|"
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)"')
csv.field_size_limit(streams.MAX_LINE_CHARACTERS)


def possible_headers(lines: Sequence[str]) -> Iterator[tuple[int, int, str, list[str]]]:
    """Each line as each separator splits it, into most names first. A name may hold line breaks.

    Gives the index of the line, the index after its end, the separator and the names.
    """
    for first in range(len(lines)):
        splits = []
        for separator in SEPARATORS:
            reader = csv.reader(lines[first:], delimiter=separator, skipinitialspace=True)
            with suppress(csv.Error):
                names = next(reader)
                splits.append((first, first + reader.line_num, separator, names))
        yield from sorted(splits, key=lambda split: -len(split[3]))


def delimited_records(
    path: Path, wanted: Wanted, encoding: str | None, comments: bool
) -> Iterator[Record]:
    lines = streams.lines_as_given(path, encoding)
    if comments:
        lines = (line for line in lines if not line[1].startswith("#"))
    top = list(islice(lines, MAX_ROWS_ABOVE_HEADER))
    headers = list(possible_headers([text for _, text in top]))
    index, header = wanted.header_among(path, [(top[n][0], names) for n, _, _, names in headers])
    first, end, separator, _ = headers[index]
    if streams.UNDECODED.search("".join(header)):
        raise error_at(path, top[first][0], f"{streams.BAD_BYTES}.")
    rows = _rows(path, chain(top[end:], lines), separator, len(header))
    for record in under_header(path, header, rows):
        is_bad = streams.UNDECODED.search("".join(map(str, record.cells.values())))
        yield Record(record.line, {}, streams.BAD_BYTES) if is_bad else record


def _rows(
    path: Path, lines: Iterator[tuple[int, str]], separator: str, width: int
) -> Iterator[Row]:
    returned: deque[tuple[int, str]] = deque()

    def next_line() -> tuple[int, str] | None:
        return returned.popleft() if returned else next(lines, None)

    def recorded(taken: list[tuple[int, str]]) -> Iterator[str]:
        yield taken[0][1]
        while following := next_line():
            taken.append(following)
            yield following[1]

    while first := next_line():
        number, line = first
        plain = line.rstrip("\r\n").split(separator)
        if '"' not in line:
            yield number, plain
            continue
        taken = [first]
        spaced = separator != "\t" and bool(re.search(rf'(?:\A|[{separator}]) +"', line))
        reader = csv.reader(
            recorded(taken), delimiter=separator, strict=True, skipinitialspace=spaced
        )
        try:
            cells = next(reader)
        except csv.Error:
            cells = None
        swallowing = cells is not None and _are_rows([text for _, text in taken], separator, width)
        if swallowing:
            logger.warning(
                f"{path}, line {number}: a quote opens a cell that runs to line {taken[-1][0]}, "
                "over lines that look like rows. They are read as rows."
            )
        if cells is None or swallowing:
            # Many TSV files quote nothing, so their quotes are part of the text.
            returned.extendleft(reversed(taken[1:]))
            is_whole = len(plain) == width and line.count('"') % 2 == 0
            literal = separator == "\t" or swallowing or is_whole
            cells = [_without_quotes(cell) for cell in plain] if literal else None
        yield number, cells


def _are_rows(lines: list[str], separator: str, width: int) -> bool:
    """Whether the lines of one record would each be a row, but for two stray quotes."""
    lines = [line for line in lines if line.strip()]
    if len(lines) < 2 or width < 2:
        return False
    if separator == "\t":
        whole = [line.count("\t") + 1 >= width for line in lines]
        return whole[0] and any(whole[1:])
    # In prose a comma has a space after it, or stands inside a number. One comma proves nothing.
    between_cells = re.compile(rf"[{separator}](?! |\d{{3}}\b(?![{separator}\r\n]))")
    whole = [len(between_cells.findall(line)) + 1 >= width for line in lines]
    has_words = all(re.search(r"\w\w", line) for line in lines)
    return all(whole) and has_words and (len(lines) > 2 or width > 2)


def _without_quotes(cell: str) -> str:
    return quoted[1].replace('""', '"') if (quoted := _QUOTED_CELL.fullmatch(cell)) else cell
