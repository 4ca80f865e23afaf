import os
import subprocess
import sys

import pytest

from phrasense.errors import PhrasenseError
from phrasense.files import downloads, fetching


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PHRASENSE_CACHE", str(tmp_path))
    return tmp_path


def test_a_cache_that_others_can_write_gets_the_fix(cache):
    (folder := cache / "nltk_data/corpora/wordnet").mkdir(parents=True)
    folder.chmod(0o775)
    with pytest.raises(PhrasenseError, match="written by other users.*chmod -R go-w"):
        downloads.nltk_corpus("wordnet")


def test_a_download_behind_a_proxy_names_nltks_setting(cache, monkeypatch):
    monkeypatch.setattr("urllib.request.getproxies", lambda: {"https": "a proxy"})
    monkeypatch.setattr("nltk.download", lambda *arguments, **options: False)
    monkeypatch.setattr("shutil.which", lambda name: None)
    with pytest.raises(PhrasenseError, match="NLTK_ALLOW_PROXIED_URLOPEN=1"):
        downloads.nltk_folder("wordnet")


def test_a_mistyped_spacy_model_is_not_a_failed_download(cache):
    with pytest.raises(PhrasenseError, match="no English model called en_core_web_small"):
        downloads.spacy_model("en_core_web_small")


def test_each_version_of_stanza_has_its_own_models(cache, monkeypatch):
    monkeypatch.setattr(fetching, "stanza_models", lambda target, processors: target.mkdir())
    folders = set()
    for number in ("1.10.0", "1.11.0"):
        monkeypatch.setattr(downloads, "version", lambda name, number=number: number)
        folders.add(downloads.stanza_models(None, "pos"))
    assert len(folders) == 2


@pytest.mark.slow
@pytest.mark.parametrize("command", ["annotate", "attributes", "idioms"])
def test_a_first_query_says_what_it_downloads(tmp_path, command):
    program = (
        "import sys; from phrasense.files import fetching; from phrasense.cli.main import main\n"
        "from phrasense.encoder import files\n"
        "fetching.nltk_corpus = fetching.spacy_model = lambda _: sys.exit(3)\n"
        "files.Network._fetch = lambda *_: sys.exit(3)\n"
        f"main([{command!r}, '-'])"
    )
    result = subprocess.run(
        [sys.executable, "-c", program],
        input="hot soup",
        cwd=tmp_path,
        env=os.environ | {"PHRASENSE_CACHE": str(tmp_path / "cache")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 3, result.stderr
    assert "Downloading " in result.stderr
