"""CSV and TSV as rows of cells. A stray quote spoils its own line at most."""

import csv
import re
from collections import deque
from collections.abc import Iterator

from phrasense.files.streams import MAX_LINE_CHARACTERS

SEPARATORS = "\t,;|"
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)"')
csv.field_size_limit(MAX_LINE_CHARACTERS)


def split_header(line: str) -> tuple[str, list[str]]:
    """The line's commonest separator, and the names that it separates."""
    unquoted = _QUOTED_CELL.sub("", line)
    # A lone column counts as TSV, so that the commas in its cells are kept.
    separator = "\t" if "\t" in unquoted.strip() else max(SEPARATORS, key=unquoted.count)
    return separator, next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def delimited_rows(
    lines: Iterator[tuple[int, str]], separator: str, width: int
) -> Iterator[tuple[int, list[str] | None]]:
    """Each row's first line and its cells, or None if its quotes make no sense."""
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
        whole_rows = [text.count("\t") + 1 >= width > 1 for _, text in taken if text.strip()]
        swallowing = separator == "\t" and len(taken) > 1 and whole_rows[0] and any(whole_rows[1:])
        if cells is None or swallowing:
            # Many TSV files quote nothing, so their quotes are part of the text.
            returned.extendleft(reversed(taken[1:]))
            literal = separator == "\t" or (len(plain) == width and line.count('"') % 2 == 0)
            cells = [_without_quotes(cell) for cell in plain] if literal else None
        yield number, cells


def _without_quotes(cell: str) -> str:
    return quoted[1].replace('""', '"') if (quoted := _QUOTED_CELL.fullmatch(cell)) else cell
