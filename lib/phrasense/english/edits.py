"""Text that is rewritten without losing track of where its characters stood."""

import re
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple, Self


class _Edit(NamedTuple):
    start: int
    end: int
    old_start: int
    old_end: int


class EditedText:
    def __init__(self, text: str) -> None:
        self.text = text
        self._passes: list[list[_Edit]] = []

    def replace(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> Self:
        edits = [_Edit(0, 0, 0, 0)]

        def recorded(match: re.Match[str]) -> str:
            text = new if isinstance(new, str) else new(match)
            if text != match[0]:
                start = match.start() + edits[-1].end - edits[-1].old_end
                edits.append(_Edit(start, start + len(text), *match.span()))
            return text

        self.text = pattern.sub(recorded, self.text)
        if len(edits) > 1:
            self._passes.append(edits)
        return self

    def original(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of one or more characters stood before any replacement."""
        for edits in reversed(self._passes):
            first = edits[bisect_right(edits, start, key=lambda edit: edit.start) - 1]
            last = edits[bisect_right(edits, end - 1, key=lambda edit: edit.start) - 1]
            start = first.old_start if start < first.end else first.old_end + start - first.end
            end = last.old_end + max(0, end - last.end)
        return start, end
