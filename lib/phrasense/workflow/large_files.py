"""Digests of corpus files, which are read again only if the file system says they were touched."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from phrasense.files.replacing import replacing


class LargeFiles:
    """`memory` is a folder in which the digests are kept from one run to the next."""

    def __init__(self, memory: Path) -> None:
        self._memory = memory

    def digest(self, name: str, files: Sequence[str]) -> str:
        path, known = self._memory / f"{name}.json", {}
        with suppress(OSError, ValueError):
            known = json.loads(path.read_bytes())
        states = [_state(Path(file)) for file in files]
        found = {
            state: known.get(state) or _read(Path(file))
            for state, file in zip(states, files, strict=True)
        }
        if found != known:
            with suppress(OSError), replacing(path) as partial:
                partial.write_text(json.dumps(found))
        return hashlib.sha256("".join(found.values()).encode()).hexdigest()[:16]


def _state(file: Path) -> str:
    """Unlike the date of modification, the date of the last change of status can't be set back."""
    status = file.stat()
    return f"{file} {status.st_size} {status.st_ino} {status.st_mtime_ns} {status.st_ctime_ns}"


def _read(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
