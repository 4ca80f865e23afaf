"""Data and models: from their makers, or else from conda-forge, once for each user."""

import importlib.util
import io
import logging
import os
import re
import shutil
import stat
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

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
_SPACY_MODEL = re.compile("en_core_web_(sm|md|lg|trf)")


def nltk_folder(name: str) -> Path:
    """The folder of one of NLTK_CORPORA, without importing NLTK, which takes seconds."""
    return cached(cache_folder() / "nltk_data" / "corpora" / name, _fetch_nltk_corpus)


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
    return cached(cache_folder() / "spacy" / name, _fetch_spacy_model)


def stanza_models(folder: str | None, processors: str) -> Path:
    """The user's own folder of Stanza models, or the downloaded English ones."""
    if folder is None:
        # Each version of Stanza has its own models.
        target = cache_folder() / "stanza_models" / version("stanza")
        return cached(target, lambda target: _fetch_stanza(target, processors))
    if not Path(folder, "resources.json").is_file():
        raise PhrasenseError(
            f"parser.model: {folder} has no resources.json. "
            "Name the folder that stanza.download('en', model_dir=...) filled."
        )
    return Path(folder)


def cached(folder: Path, fetch: Callable[[Path], None]) -> Path:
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
                logger.info(f"Downloading {folder.name} to {folder}")
                fetch(folder)
    return folder


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A folder on the cache's disk, so that a finished download is moved in at one stroke."""
    with tempfile.TemporaryDirectory(dir=cache_folder(), prefix=".download-") as folder:
        yield Path(folder)


def _keep(source: Path, target: Path) -> None:
    """Store a private copy: conda's files are group-writable hard links, which NLTK refuses."""
    with scratch_folder() as scratch:
        copy = Path(shutil.copytree(source, scratch / "copy", copy_function=shutil.copyfile))
        for path in (copy, *copy.rglob("*")):
            path.chmod(0o755 if path.is_dir() else 0o644)
        copy.rename(target)


def _install_from_conda_forge(package: str, prefix: Path, fix: str) -> None:
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda is None:
        raise PhrasenseError(
            f"The download failed. Install micromamba, mamba or conda, which can fetch {package} "
            f"from conda-forge, or {fix}."
        )
    logger.info(f"The makers' server can't be reached: taking {package} from conda-forge")
    command = [conda, "create", "--yes", "--quiet", "--no-deps", "--prefix", str(prefix)]
    command += ["--override-channels", "--channel", "conda-forge", package]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        raise PhrasenseError(
            f"The download failed, also from conda-forge: {result.stderr.strip()[-500:]}\n"
            f"Check the network, or {fix}."
        )


def _fetch_nltk_corpus(target: Path) -> None:
    import nltk

    with scratch_folder() as scratch:
        if nltk.download(target.name, str(scratch), quiet=True, print_error_to=io.StringIO()):
            # NLTK leaves some corpora zipped.
            shutil.unpack_archive(scratch / "corpora" / f"{target.name}.zip", scratch / "unpacked")
            _keep(scratch / "unpacked" / target.name, target)
            return
        fix = (
            f"unzip NLTK's '{target.name}' corpus as {target} "
            "(PHRASENSE_CACHE sets where that cache lies)"
        )
        if urllib.request.getproxies().keys() & {"http", "https"}:
            fix = (
                "set NLTK_ALLOW_PROXIED_URLOPEN=1 if you trust your proxy, since NLTK otherwise "
                f"refuses to download through one; or {fix}"
            )
        _install_from_conda_forge("nltk_data", scratch / "conda", fix)
        # The package holds every corpus, so take all that a run may need while it is here.
        corpora = next((scratch / "conda").glob("**/nltk_data/corpora"))
        for name in NLTK_CORPORA:
            if not target.with_name(name).is_dir():
                _keep(corpora / name, target.with_name(name))


def _fetch_spacy_model(target: Path) -> None:
    with scratch_folder() as scratch:
        prefix = scratch / "model"
        command = [sys.executable, "-m", "spacy", "download", target.name]
        command += ["--no-deps", "--target", str(prefix)]
        if subprocess.run(command, capture_output=True, check=False).returncode:
            fix = f"pip install the wheel of spaCy's {target.name}, or copy the model to {target}"
            _install_from_conda_forge(f"spacy-model-{target.name}", prefix, fix)
        _keep(next(prefix.glob(f"**/{target.name}-*/config.cfg")).parent, target)


def _fetch_stanza(target: Path, processors: str) -> None:
    import stanza

    with scratch_folder() as scratch:
        try:
            stanza.download("en", model_dir=str(scratch / "models"), processors=processors)
        except Exception as error:  # Stanza passes on the errors of whichever client it uses.
            raise PhrasenseError(
                f"Stanza's English models can't be downloaded ({error}). Run "
                "stanza.download('en', model_dir=FOLDER) on a machine with a network and set "
                "parser.model to a copy of FOLDER, or set parser.name to spacy."
            ) from error
        (scratch / "models").rename(target)
