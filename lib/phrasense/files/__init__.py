"""Users' tables and documents, in and out; and downloads."""

from pathlib import Path

StrPath = Path | str
