"""Write a file for a user, without losing one of theirs.

Only a file that phrasense wrote, and that nobody has changed since, is replaced. Such a file is
known by its digest, which is noted in the user's state folder, so nothing is left beside it.
"""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.files.replacing import replacing


def check_output(path: StrPath, inputs: Iterable[object] = ()) -> None:
    """Refuse, before any work, a path that can't be written or whose file must be kept.

    `inputs` may be all of a command's other arguments: what names no file is passed over.
    """
    target = _target(path)
    if target.is_dir():
        raise PhrasenseError(f"{path} is a folder. Name a file.")
    if target.exists():
        if any(_is_named_by(each, target) for each in inputs):
            raise PhrasenseError(f"{path} is also an input, and would be lost. Name another file.")
        if not _may_be_replaced(target):
            raise PhrasenseError(
                f"{path} has been edited, or was not written by phrasense, so it is kept. "
                "Name another file, or delete this one first."
            )
        if not os.access(target, os.W_OK):
            raise PhrasenseError(f"{path} is read-only. Name another file.")
    folder = next(parent for parent in target.parents if parent.exists())
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise PhrasenseError(
            f"{path} can't be written in {folder} ({error.strerror}). Name another folder."
        ) from error


@contextmanager
def output_file(path: StrPath) -> Iterator[Path]:
    """Give a temporary path to write to. Once that is whole, it becomes `path`."""
    check_output(path)
    target = _target(path)
    with replacing(target) as partial:
        partial.touch()
        if target.exists():
            with suppress(PermissionError):
                os.chown(partial, -1, target.stat().st_gid)
            shutil.copymode(target, partial)
        yield partial
        # Without the note, the worst outcome is that the next call won't replace this file.
        with suppress(OSError):
            (note := _note_of(partial)).parent.mkdir(parents=True, exist_ok=True)
            note.touch()
        if target.exists() and not _may_be_replaced(target):
            spare = partial.rename(target.with_stem(f"{target.stem}-{partial.name[1:7]}"))
            raise PhrasenseError(f"{path} was edited meanwhile, so the result is in {spare}.")


def is_own_output(path: Path) -> bool:
    """Whether phrasense wrote this very content."""
    with suppress(OSError):
        return path.stat().st_size > 0 and _note_of(path).exists()
    return False


def _may_be_replaced(path: Path) -> bool:
    return path.is_file() and (not path.stat().st_size or is_own_output(path))


def _target(path: StrPath) -> Path:
    """A link stays a link: the file that it points to is the one written."""
    return Path(os.path.realpath(os.path.expanduser(path)))


def _note_of(path: Path) -> Path:
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return platformdirs.user_state_path("phrasense") / "outputs" / digest


def _is_named_by(argument: object, target: Path) -> bool:
    if isinstance(argument, list | tuple):
        return any(_is_named_by(each, target) for each in argument)
    with suppress(OSError, ValueError):
        if isinstance(argument, str | Path):
            named = os.fstat(0) if str(argument) == "-" else _target(argument).stat()
            return os.path.samestat(named, target.stat())
    return False
