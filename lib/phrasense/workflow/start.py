"""Get a run's folder ready, before its first job."""

import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock, Timeout

from phrasense.corpus.parse_store import ParseStore
from phrasense.corpus.shards import lacks_a_file
from phrasense.corpus.sources import passed_over
from phrasense.errors import PhrasenseError
from phrasense.run import layout
from phrasense.run.config.loading import Config
from phrasense.run.migrations import publish_as_found

# It is held until the process ends, however that happens.
_HELD: dict[Path, object] = {}


def lock_results() -> None:
    path = Path(".snakemake/phrasense.lock").absolute()
    try:
        if path not in _HELD:
            _HELD[path] = FileLock(path, blocking=False, thread_local=False).acquire()
    except Timeout:
        raise PhrasenseError(
            "Another run is at work in this folder. Wait for it, or stop it."
        ) from None


def prepare_results(config: Config, sources: Iterable[str]) -> None:
    publish_as_found(Path())
    for folder in (Path(layout.SOURCE.format(source=source)) for source in sources):
        if lacks_a_file(folder):
            shutil.rmtree(folder)
    ParseStore(layout.RESULTS, config.parser).update_index()
    if files := passed_over(config.corpus.paths):
        print(
            f"Skipped {len(files):,} hidden, backup or system files, such as {files[0]}",
            file=sys.stderr,
        )
