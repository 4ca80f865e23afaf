"""NLTK's English prose corpora, the default corpus, read as raw text."""

import re
from collections.abc import Iterator
from itertools import filterfalse
from pathlib import Path

from phrasense.files import Document
from phrasense.run.config.corpus import Reading

# Brown and MASC have a sentence a line, each word followed by its tag.
_TAGS = {"brown": re.compile(r"/[^/\s]*(?=\s|$)"), "masc_tagged": re.compile(r"_[^_\s]*(?=\s|$)")}
_NOT_PROSE = re.compile(r"README|CONTENTS|stopwords|cat(s|egories)\.txt|(.*/)?\..*")
_UNWRAPPED = {*_TAGS, "abc", "movie_reviews", "webtext"}
# Some files of ABC, the web text and the addresses hold UTF-8 or Big5 that was read as cp1252.
_MOJIBAKE = {"Ã‚": "", "Â": "", "â€”": "—", "¡X": "—", "¡¦": "’", "¡§": "“", "¡¨": "”"} | {
    f"â&#x20AC;&#x{code};": mark for code, mark in (("2122", "’"), ("201D", "—"), ("201C", "–"))
}


def documents(folder: Path, settings: Reading) -> Iterator[Document]:
    name = folder.name
    # NLTK would list the same files, but takes seconds to import.
    files = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    for number, file in enumerate(sorted(filterfalse(_NOT_PROSE.fullmatch, files))):
        text = (folder / file).read_text("utf-8" if name == "masc_tagged" else "cp1252", "replace")
        for garbled, meant in _MOJIBAKE.items():
            text = text.replace(garbled, meant)
        text = _TAGS[name].sub("", text) if name in _TAGS else text
        yield Document(number, 1, text, f"{name}/{file}", wrapped=name not in _UNWRAPPED)
