"""Which columns a reader wants, and how they are found among those of a file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path

from phrasense.errors import PhrasenseError, error_at

MAX_ROWS_ABOVE_HEADER = 100
# One letter more, fewer or changed passes this; `sentence_id` for `sentence` does not.
_NEARLY_THE_SAME = 0.85
_OTHER_WORDS = {"description": "definition", "gloss": "definition"}


class MissingHeaderError(PhrasenseError):
    """No row of the file names the required columns."""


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

    def header_among(self, path: Path, rows: Sequence[tuple[int, list[str]]]) -> int:
        """Which of a file's first rows is its header. Those above it are a title or notes."""
        for nearly in (False, True):
            for index, (line, names) in enumerate(rows):
                if self.found_in([*names, *(self.near_misses(names).values() if nearly else ())]):
                    self.check(path, line, names)
                    return index
        first = next((names for _, names in rows if any(names)), [])
        raise MissingHeaderError(
            f"{path}: no header row names the columns {self}; the first row has "
            f"{', '.join(first)[:200]!r}. Name them in a row above the data."
        )

    def __str__(self) -> str:
        return ", ".join(filter(None, [*self.required, " or ".join(self.one_of)]))


def _is_near(key: str, wanted: str) -> bool:
    shortened = len(key) > 2 and wanted.startswith(key) and "_" not in wanted
    if shortened or _OTHER_WORDS.get(key) == wanted or sorted(key) == sorted(wanted):
        return True
    return len(key) < 100 and SequenceMatcher(None, key, wanted).ratio() >= _NEARLY_THE_SAME
