"""Core WordNet, Princeton's list of the 5,000 most used senses, as released."""

import re
from pathlib import Path

from phrasense.errors import PhrasenseError, error_at
from phrasense.files.tables import read_text

CoreWords = set[tuple[str, str]]
_ENTRY = re.compile(r"\s*([anv])\s+\[([^%\]]+)%", re.IGNORECASE)
_ROLES = {"a": "adjective", "n": "noun", "v": "verb"}
_FIX = "Use core-wordnet.txt as released, with lines such as 'a [hot%3:00:01::] [hot]'."


def read_core_wordnet(path: Path) -> CoreWords:
    """Pairs of a part of speech and a word."""
    words = set()
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if entry := _ENTRY.match(line):
            words.add((_ROLES[entry[1].lower()], entry[2].lower()))
        elif line.strip():
            raise error_at(path, number, f"this is no entry of Core WordNet. {_FIX}")
    if not words:
        raise PhrasenseError(f"{path} is empty. {_FIX}")
    return words
