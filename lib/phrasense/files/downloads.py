"""Data and models: downloaded once for each user, and kept in the cache."""

import importlib.util
import logging
import os
import re
import stat
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from types import ModuleType

from filelock import FileLock

from phrasense.errors import PhrasenseError
from phrasense.files.locations import cache_folder

logger = logging.getLogger(__name__)

PROSE_CORPORA = (
    "abc",
    "brown",
    "gutenberg",
    "inaugural",
    "masc_tagged",
    "movie_reviews",
    "reuters",
    "state_union",
    "webtext",
)
NLTK_CORPORA = (*PROSE_CORPORA, "semcor", "senseval", "stopwords", "wordnet")
_NEEDED_BY_QUERIES = {
    "wordnet": "WordNet (35 MB)",
    "stopwords": "NLTK's stop words (under 1 MB)",
    "en_core_web_sm": "spaCy's parser en_core_web_sm (15 MB)",
}
_SPACY_MODEL = re.compile("en_core_web_(sm|md|lg|trf)")


def nltk_folder(name: str) -> Path:
    """The folder of one of NLTK_CORPORA, without importing NLTK, which takes seconds."""
    return cached(
        cache_folder() / "nltk_data" / "corpora" / name,
        lambda target: _fetching().nltk_corpus(target),
    )


def nltk_corpus(name: str) -> Path:
    """The same folder, which NLTK is then allowed to read."""
    import nltk

    folder = nltk_folder(name)
    _check_private(folder)
    if (data := str(folder.parent.parent)) not in nltk.data.path:
        nltk.data.path.insert(0, data)
    return folder


@cache
def _check_private(folder: Path) -> None:
    """NLTK would refuse such data with a traceback."""
    for path in (folder.parent.parent, folder.parent, folder, *folder.iterdir()):
        status = path.stat()
        if status.st_mode & (stat.S_IWGRP | stat.S_IWOTH):
            cause, fix = "can be written by other users", f"Run chmod -R go-w {folder.parents[1]}"
        elif status.st_uid not in (os.geteuid(), 0):
            cause, fix = "belongs to another user", "Have root own a shared cache"
        else:
            continue
        raise PhrasenseError(
            f"{path} {cause}, so NLTK refuses to read it. {fix}, or copy the cache to a folder of "
            "your own and set PHRASENSE_CACHE to that."
        )


def spacy_model(name: str) -> Path | str:
    """What `spacy.load` takes, for a folder, an installed model or a model to download."""
    if Path(name).is_dir():
        return Path(name)
    if not name.isidentifier():
        raise PhrasenseError(f"parser.model: {name} is neither a folder nor a spaCy model's name.")
    if importlib.util.find_spec(name):
        return name
    if not _SPACY_MODEL.fullmatch(name) and not (cache_folder() / "spacy" / name).is_dir():
        raise PhrasenseError(
            f"parser.model: spaCy has no English model called {name}, and none is installed. "
            "Write en_core_web_sm, en_core_web_md, en_core_web_lg or en_core_web_trf."
        )
    return cached(cache_folder() / "spacy" / name, lambda target: _fetching().spacy_model(target))


def stanza_models(folder: str | None, processors: str) -> Path:
    """The user's own folder of Stanza models, or the downloaded English ones."""
    if folder is None:
        # Each version of Stanza has its own models.
        target = cache_folder() / "stanza_models" / version("stanza")
        return cached(target, lambda target: _fetching().stanza_models(target, processors))
    if not Path(folder, "resources.json").is_file():
        raise PhrasenseError(
            f"parser.model: {folder} has no resources.json. "
            "Name the folder that stanza.download('en', model_dir=...) filled."
        )
    return Path(folder)


def _fetching() -> ModuleType:
    """Only a first call needs it."""
    return importlib.import_module("phrasense.files.fetching")


def cached(folder: Path, fetch: Callable[[Path], None], what: str = "") -> Path:
    if not folder.is_dir():
        # NLTK refuses data that other users could write.
        for parent in (cache_folder(), folder.parent.parent, folder.parent):
            with suppress(PermissionError):
                parent.mkdir(mode=0o755, parents=True, exist_ok=True)
        if not os.access(folder.parent, os.W_OK):
            raise PhrasenseError(
                f"The cache lacks {folder}, and you may not write there. Ask its owner to run "
                "phrasense with your config once, or set PHRASENSE_CACHE to a folder of your own."
            )
        with FileLock(folder.parent / ".lock"):
            if not folder.is_dir():
                what = what or _NEEDED_BY_QUERIES.get(folder.name, folder.name)
                logger.warning(f"Downloading {what}, once, to {folder}")
                fetch(folder)
    return folder


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A folder on the cache's disk, so that a finished download is moved in at one stroke."""
    with tempfile.TemporaryDirectory(dir=cache_folder(), prefix=".download-") as folder:
        yield Path(folder)
