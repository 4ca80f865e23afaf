"""Users' tables and documents, in and out; and downloads."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

StrPath = Path | str
# What a cell of a user's table may hold: whatever JSON can.
Value: TypeAlias = "str | int | float | bool | None | list[Value] | dict[str, Value]"


class Document(NamedTuple):
    """A document's raw text, or the piece of it that starts `offset` characters in.

    `number` counts the documents of a file. If the text is not `wrapped`, each of its lines is a
    paragraph. A record stands `on_one_line` of its file, whatever line breaks its text has.
    """

    number: int
    line: int
    text: str = ""
    id: str | None = None
    columns: Mapping[str, Value] = {}
    offset: int = 0
    wrapped: bool = True
    on_one_line: bool = False
    problem: str | None = None
