"""Imported first by every script. A conda environment has the library's needs, not the library."""

import atexit
import gc
import sys
from pathlib import Path

# Importing and reading tables make millions of objects that stay, and each collection visits them.
gc.set_threshold(20_000)
atexit.register(gc.freeze)
# Once it has freed so large a block, glibc reuses the memory of arrays, and doesn't map it anew.
bytes(30_000_000)

_ROOT = Path(__file__).resolve().parents[1]
if (_ROOT / "lib").is_dir():
    sys.path.insert(0, str(_ROOT / "lib"))
else:
    # Last, since a wheel's library lies among packages that the environment has its own of.
    sys.path.append(str(_ROOT.parents[1]))

from phrasense.workflow.job import Job, job, keep_pandas_from_arrow  # noqa: E402

keep_pandas_from_arrow()

__all__ = ["Job", "job"]
