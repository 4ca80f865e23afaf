"""Write a file so that it is never half there."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from phrasense.files import StrPath


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Give a temporary path that takes the place of `path` only once it is complete."""
    target = Path(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        yield partial
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
