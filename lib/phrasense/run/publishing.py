"""Give queries one finished set of models, whatever a rerun is doing to results/.

Publishing makes an edition: a folder of hard links to the tables that queries read, laid out as
a run is. Jobs replace files and never change one, so an edition stays as it was. One small file
names each task's current edition, and replacing that file is the single step that queries see.
"""

import json
import os
import re
import shutil
import uuid
from collections.abc import Iterable
from pathlib import Path

from phrasense.run import layout

_CURRENT = f"{layout.PUBLISHED}/current.json"
_EDITION = re.compile(rf"{layout.PUBLISHED}/[0-9a-f]{{32}}/")


def published(folder: Path, task: str) -> Path | None:
    """The task's current edition. The task `index` is the indexed corpus alone."""
    name = _current(folder).get(task)
    return folder / layout.PUBLISHED / name if name else None


def publish(folder: Path, tasks: Iterable[str], paths: Iterable[str | Path]) -> None:
    """`paths` are files and folders, relative to the run's folder."""
    from filelock import FileLock  # slow to import, and queries only read

    # Two targets may finish together, and each would delete the other's edition.
    with FileLock(folder / layout.PUBLISHED / ".lock"):
        _add_edition(folder, tasks, paths)


def _add_edition(folder: Path, tasks: Iterable[str], paths: Iterable[str | Path]) -> None:
    before, name = _current(folder), uuid.uuid4().hex
    edition = folder / layout.PUBLISHED / name
    for path in {folder / path for path in paths}:
        for file in filter(Path.is_file, [path, *path.rglob("*")]):
            target = edition / file.relative_to(folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                os.link(file, target)
            except OSError:  # Some file systems have no hard links.
                shutil.copyfile(file, target)
    (edition / "current.json").write_text(json.dumps(before | dict.fromkeys(tasks, name)))
    (edition / "current.json").replace(folder / _CURRENT)
    # The edition before stays, for the queries that are still reading it.
    for other in filter(Path.is_dir, edition.parent.iterdir()):
        if other.name not in (name, *before.values()):
            shutil.rmtree(other, ignore_errors=True)


def working_path(path: Path | str) -> str:
    """The table that a published one was made from, which is the one to delete if it is damaged."""
    return _EDITION.sub("", Path(path).as_posix())


def _current(folder: Path) -> dict[str, str]:
    try:
        return json.loads((folder / _CURRENT).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
