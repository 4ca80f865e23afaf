"""Fetch data and models from their makers, or else from conda-forge."""

import io
import logging
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

from phrasense.errors import PhrasenseError
from phrasense.files.downloads import NLTK_CORPORA, scratch_folder

logger = logging.getLogger(__name__)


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
    size = " (all of NLTK's data: about 500 MB)" * (package == "nltk_data")
    logger.warning(f"The makers' server can't be reached: taking {package} from conda-forge{size}")
    command = [conda, "create", "--yes", "--quiet", "--no-deps", "--prefix", str(prefix)]
    command += ["--override-channels", "--channel", "conda-forge", package]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        raise PhrasenseError(
            f"The download failed, also from conda-forge: {result.stderr.strip()[-500:]}\n"
            f"Check the network, or {fix}."
        )


def nltk_corpus(target: Path) -> None:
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


def spacy_model(target: Path) -> None:
    with scratch_folder() as scratch:
        prefix = scratch / "model"
        command = [sys.executable, "-m", "spacy", "download", target.name]
        command += ["--no-deps", "--target", str(prefix)]
        if subprocess.run(command, capture_output=True, check=False).returncode:
            fix = f"pip install the wheel of spaCy's {target.name}, or copy the model to {target}"
            _install_from_conda_forge(f"spacy-model-{target.name}", prefix, fix)
        _keep(next(prefix.glob(f"**/{target.name}-*/config.cfg")).parent, target)


def stanza_models(target: Path, processors: str) -> None:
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
