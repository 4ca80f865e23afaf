"""Stream the documents of a file in any corpus format, or of standard input."""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from phrasense.corpus.readers.detection import BINARY_FORMATS, resolve_format
from phrasense.corpus.reading import RAW_READERS, read_checked
from phrasense.errors import PhrasenseError
from phrasense.files import Document
from phrasense.files.streams import check_encoding, storable
from phrasense.run.config.corpus import Reading

STANDARD_INPUT = "-"
_OTHER_ENCODING = "Give its --encoding, which from Windows is often cp1252, or save it as UTF-8."


def read_documents(file: Path | str, settings: Reading) -> Iterator[Document]:
    """Every document has an id. One with a `problem` has no text, and is for the caller to count.

    The text of a tokenised corpus is its sentences, each on a line.
    """
    path, name = Path(file), "stdin" if file == STANDARD_INPUT else storable(str(file))
    with tempfile.TemporaryDirectory() as folder:
        if file == STANDARD_INPUT or path.is_fifo():
            # The format is told from a first reading, and a pipe can be read only once.
            source = sys.stdin.buffer if file == STANDARD_INPUT else path.open("rb")
            with (path := Path(folder, Path(name).name)).open("wb") as copy:
                shutil.copyfileobj(source, copy)
        try:
            kind = resolve_format(path, settings)
            if kind not in (*BINARY_FORMATS, "bnc", "ukwac", "pukwac"):
                check_encoding(path, settings.encoding, _OTHER_ENCODING)
            read = RAW_READERS.get(kind)
            for document in read(path, settings) if read else _tokenised(path, kind, settings):
                yield document._replace(id=document.id or f"{name}:{document.number}")
        except PhrasenseError as error:
            raise PhrasenseError(str(error).replace(str(path), name)) from error


def _tokenised(path: Path, kind: str, settings: Reading) -> Iterator[Document]:
    openings: dict[int, dict[str, str]] = {}
    current, offset = -1, 0
    for sentences, skipped, documents in read_checked(path, kind, settings):
        openings.update((row["document"], row) for row in documents.to_pylist())
        for row in skipped.to_pylist():
            yield Document(current, row["line"], problem=row["problem"])
        for row in sentences.select(["document", "line", "text"]).to_pylist():
            number, line, text = row.values()
            if number != current:
                opening, current, offset = openings.pop(number, {}), number, 0
                name, columns = opening.get("text"), json.loads(opening.get("columns", "{}"))
            yield Document(number, line, text, name, columns, offset, wrapped=False)
            offset += len(text) + 1
