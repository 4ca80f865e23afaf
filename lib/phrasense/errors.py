"""The one error that users see: a cause and a fix, without a traceback."""

from pathlib import Path


class PhrasenseError(Exception):
    """Something that the user can put right."""


def error_at(path: Path | str, line: int, problem: str) -> PhrasenseError:
    return PhrasenseError(f"{path}, line {line}: {problem}")
