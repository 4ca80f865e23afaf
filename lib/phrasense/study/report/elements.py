"""What the report is made of. Each format renders these, so all formats say the same."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Any

from matplotlib.figure import Figure as Canvas


@dataclass(frozen=True)
class Score:
    """A value with its 95% interval, its deviation over seeds and its significance marks."""

    value: float
    low: float | None = None
    high: float | None = None
    seed_sd: float | None = None
    marks: str = ""
    best: bool = False

    @property
    def interval(self) -> str:
        return "" if self.low is None else f"[{self.low:z.2f}, {self.high:z.2f}]"

    @property
    def spread(self) -> str:
        return "" if self.seed_sd is None else f"±{self.seed_sd:.2f}"


class PValue(float):
    def __str__(self) -> str:
        return "<0.001" if self < 0.001 else f"{self:.3f}"


Cell = Score | str | int | float | None
# A name, or the name of a group of columns and a name.
Column = str | tuple[str, str]
Line = dict[Column, Cell]


def cells_of(record: Mapping[str, Any], columns: Mapping[str, Column]) -> Line:
    """`columns` has the column for each of the record's fields that is shown."""
    return {column: record[key] for key, column in columns.items()}


class Aside(Line):
    """A line that is there for comparison, such as the paper's or a baseline's."""


@dataclass
class Table:
    """`name` is that of its files. A column with no cell at all is left out."""

    name: str
    title: str
    lines: Sequence[Line]
    note: str = ""
    digits: int = 2

    @cached_property
    def columns(self) -> list[Column]:
        named = dict.fromkeys(column for line in self.lines for column in line)
        return [c for c in named if any(cell is not None for cell in self.cells(c))]

    @property
    def headers(self) -> list[tuple[str, str]]:
        """Each column's group, which may be empty, and its name."""
        return [("", column) if isinstance(column, str) else column for column in self.columns]

    @property
    def groups(self) -> list[tuple[str, int]]:
        """The upper header's names and spans. Empty if no column is in a group."""
        names = [group for group, _ in self.headers]
        return [(name, len(list(run))) for name, run in groupby(names)] if any(names) else []

    @cached_property
    def numeric(self) -> list[bool]:
        return [not any(isinstance(cell, str) for cell in self.cells(c)) for c in self.columns]

    def cells(self, column: Column) -> list[Cell]:
        return [line.get(column) for line in self.lines]

    def shown(self, cell: Cell) -> str:
        """The cell's text or value on one line, without a score's interval and marks."""
        value = cell.value if isinstance(cell, Score) else cell
        if value is None:
            return ""
        if isinstance(value, str | PValue):
            return one_line(str(value))
        return f"{value:,}" if isinstance(value, int) else f"{value:z,.{self.digits}f}"


@dataclass
class Figure:
    name: str
    title: str
    draw: Callable[[Canvas], None]
    note: str = ""
    inches: tuple[float, float] = (5.6, 3.4)


@dataclass
class Group:
    """Tables and figures that the page shows together. One with a title can be folded."""

    blocks: Sequence[Table | Figure]
    title: str = ""
    folded: bool = False


@dataclass
class Chapter:
    """`name` is its anchor, and picks its part of the page's template."""

    name: str
    title: str
    groups: Sequence[Group] = field(default_factory=list)


def one_line(text: str) -> str:
    """Without line breaks, tabs and control characters, which corpus text may hold."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
