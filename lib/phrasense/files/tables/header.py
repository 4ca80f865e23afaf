"""Which columns a reader wants, how their header is found, and the records under it."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import chain, islice, repeat
from pathlib import Path
from typing import NamedTuple

from phrasense.errors import error_at
from phrasense.files import Value
from phrasense.files.tables.rows import MissingHeaderError

logger = logging.getLogger(__name__)
MAX_ROWS_ABOVE_HEADER = 100
# One letter more, fewer or changed passes this; `sentence_id` for `sentence` does not.
_NEARLY_THE_SAME = 0.85
_OTHER_WORDS = {"description": "definition", "gloss": "definition"}
_NUMBER = re.compile(r"\d[\d.:/ TZ-]*")
_IMPORT_ID = ('{"ImportId"', "{'ImportId'")
_QUALTRICS_LABELS = {"Response ID", "ResponseID", "Recorded Date", "Duration (in seconds)"}
_RESPONDENT = {"respondent_id", "respondentid"}
_ANSWER_KINDS = {"Response", "Open-Ended Response"}


class Record(NamedTuple):
    """Cells stand under their names as written. `line` is the row's number in XLSX and Parquet."""

    line: int
    cells: dict[str, Value]
    problem: str | None = None


# A row's line, and its cells or None if its quotes make no sense.
Row = tuple[int, Sequence[Value] | None]
_TopRows = Sequence[tuple[int, list[str]]]


@lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    return "_".join(name.lower().replace("-", " ").split())


@dataclass(frozen=True)
class Wanted:
    """Names match in any letter case. At least one column of `one_of` must be there."""

    required: Sequence[str] = ()
    optional: Sequence[str] = ()
    one_of: Sequence[str] = ()

    @property
    def names(self) -> list[str]:
        return [*self.required, *self.one_of, *self.optional]

    def found_in(self, names: Iterable[str]) -> bool:
        keys = set(map(column_key, names))
        has_one = not self.one_of or not keys.isdisjoint(map(column_key, self.one_of))
        return has_one and keys >= set(map(column_key, self.required))

    def near_misses(self, names: Sequence[str]) -> dict[str, str]:
        """The file's unknown names that are nearly one which it lacks, each with that name."""
        keys, known = set(map(column_key, names)), set(map(column_key, self.names))
        return {
            name: wanted
            for name in names
            for wanted in self.names
            if column_key(name) not in known and column_key(wanted) not in keys
            if _is_near(column_key(name), column_key(wanted))
        }

    def check(self, path: Path, line: int, names: Sequence[str]) -> None:
        if near := self.near_misses(names):
            pairs = "; ".join(f"'{name}' is nearly '{wanted}'" for name, wanted in near.items())
            problem = f"the column {pairs}. Correct the name, or choose one that is less alike."
            raise error_at(path, line, problem)
        for wanted in self.names:
            if list(map(column_key, names)).count(column_key(wanted)) > 1:
                raise error_at(path, line, f"two columns are called '{wanted}'. Rename one.")

    def header_among(self, path: Path, rows: _TopRows) -> tuple[int, list[str]]:
        """The header's place among a file's first rows, and its names. A title may be above it."""
        for nearly in (False, True):
            for index, (line, cells) in enumerate(rows):
                names = _with_parts(line, cells, rows)
                near = self.near_misses(names).values() if nearly else ()
                if self.found_in([*names, *near]) and not _is_data(line, names, rows):
                    self.check(path, line, names)
                    return index, names
        first = next((names for _, names in rows if any(names)), [])
        raise MissingHeaderError(
            f"{path}: no header row names the columns {self}; the first row has "
            f"{', '.join(first)[:200]!r}. Name them in a row above the data."
        )

    def __str__(self) -> str:
        return ", ".join(filter(None, [*self.required, " or ".join(self.one_of)]))


def _is_data(line: int, cells: list[str], rows: _TopRows) -> bool:
    """A row that has a number, under one that is as wide, only happens to hold a column's name."""
    above = (sum(map(bool, names)) for earlier, names in rows if earlier < line)
    return any(map(_NUMBER.fullmatch, cells)) and max(above, default=0) >= sum(map(bool, cells))


def _is_near(key: str, wanted: str) -> bool:
    shortened = len(key) > 2 and wanted.startswith(key) and "_" not in wanted
    if shortened or _OTHER_WORDS.get(key) == wanted or sorted(key) == sorted(wanted):
        return True
    return len(key) < 100 and SequenceMatcher(None, key, wanted).ratio() >= _NEARLY_THE_SAME


def is_filled(value: Value) -> bool:
    return bool(value.strip()) if isinstance(value, str) else value is not None


def under_header(path: Path, header: Sequence[str], rows: Iterable[Row]) -> Iterator[Record]:
    header = [" ".join(name.split()) for name in header]
    keys = list(map(column_key, header))
    names = [
        name if name and name not in header[:place] else f"{name or 'column'} {place + 1}"
        for place, name in enumerate(header)
    ]
    for line, cells in _without_survey_rows(path, keys, iter(rows)):
        if cells is None:
            problem = "a quote is not closed. Quote the whole cell, and double the quotes inside it"
            yield Record(line, {}, problem)
        elif any(map(is_filled, cells[len(names) :])):
            problem = f"{len(cells)} cells under {len(names)} columns. "
            yield Record(line, {}, problem + "Put a cell that holds a separator in double quotes")
        # Tables that were joined end to end repeat their header.
        elif len(cells) != len(keys) or not all(map(_is_named, cells, keys)):
            named = zip(names, keys, [*cells, *[""] * len(names)], strict=False)
            yield Record(line, {name: cell for name, key, cell in named if key or is_filled(cell)})


def _is_named(cell: Value, key: str) -> bool:
    return len(str(cell)) < 200 and column_key(str(cell or "")) == key


def _with_parts(line: int, names: list[str], rows: _TopRows) -> list[str]:
    """SurveyMonkey names a question once, and the columns of its parts in the row below."""
    if all(names) or _RESPONDENT.isdisjoint(map(column_key, names)):
        return names
    parts = next((cells for later, cells in rows if later > line), [])
    filled, question = [], ""
    for name, part in zip(names, chain(parts, repeat("")), strict=False):
        question = name or question
        filled.append(name or (f"{question}: {part}" if part and parts.count(part) > 1 else part))
    return filled


def _without_survey_rows(path: Path, keys: list[str], rows: Iterator[Row]) -> Iterator[Row]:
    """Under its header, Qualtrics puts the questions and their ids; SurveyMonkey, their parts."""
    top = list(islice(rows, 2))
    extra = 0
    for number, (_, cells) in enumerate(top, 1):
        texts = dict(zip(keys, (str(cell or "").strip() for cell in cells or ()), strict=False))
        if any(text.startswith(_IMPORT_ID) or text in _QUALTRICS_LABELS for text in texts.values()):
            extra = number
        elif number == 1 and any(texts.get(key) == "" for key in _RESPONDENT):
            extra = int("collector_id" in keys or not _ANSWER_KINDS.isdisjoint(texts.values()))
    if extra:
        lines = " and ".join(str(line) for line, _ in top[:extra])
        logger.warning(f"{path}, line {lines}: left out, as part of a survey's header")
    return chain(top[extra:], rows)
