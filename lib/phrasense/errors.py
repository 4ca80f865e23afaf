"""What users are told: an error has a cause and a fix, and no traceback."""

import logging
from functools import cache
from pathlib import Path


class PhrasenseError(Exception):
    """Something that the user can put right."""


def error_at(path: Path | str, line: int, problem: str) -> PhrasenseError:
    return PhrasenseError(f"{path}, line {line}: {problem}")


@cache
def say_once(message: str) -> None:
    logging.getLogger("phrasense").warning(message)
