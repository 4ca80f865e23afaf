"""Imported first by every script. A conda environment has the library's needs, not the library."""

import sys
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[1]
if (_ROOT / "lib").is_dir():
    sys.path.insert(0, str(_ROOT / "lib"))
else:
    # Last, since a wheel's library lies among packages that the environment has its own of.
    sys.path.append(str(_ROOT.parents[1]))

from phrasense.workflow.job import Job, job, keep_pandas_from_arrow  # noqa: E402

keep_pandas_from_arrow()

__all__ = ["Job", "job"]
