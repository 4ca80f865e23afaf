"""Where the workflow's own files and the user's downloads are."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the workflow inside the package; in a checkout it lies two folders up.
_BUNDLED = PACKAGE / "bundled"
ROOT = _BUNDLED if _BUNDLED.is_dir() else PACKAGE.parents[1]
RESOURCES = ROOT / "resources"
REPORT_RESOURCES = RESOURCES / "report"
# The default encoder, by its name on the Hugging Face Hub.
MINILM = "Xenova/all-MiniLM-L6-v2"


def cache_folder() -> Path:
    """The folder of downloaded data and models, shared by all of a user's runs."""
    folder = os.environ.get("PHRASENSE_CACHE") or platformdirs.user_cache_dir("phrasense")
    return Path(folder).expanduser().resolve()
