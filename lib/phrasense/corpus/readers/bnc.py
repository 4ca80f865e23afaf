"""The XML edition of the British National Corpus, written and spoken."""

from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

import pyarrow as pa

from phrasense.corpus.readers.batches import Sentence, batched, malformed, opening
from phrasense.errors import error_at
from phrasense.files.streams import MAX_LINE_CHARACTERS, open_bytes
from phrasense.run.config.corpus import Reading

MAX_DEPTH = 100
_CHUNK_BYTES = 1 << 20
_MODES = {"wtext": "written", "stext": "spoken"}


def read(path: Path, settings: Reading) -> Iterator[pa.Table]:
    return batched(_Document(path, settings.encoding).sentences())


class _Document:
    def __init__(self, path: Path, encoding: str | None) -> None:
        self._path = path
        self._parser = expat.ParserCreate(encoding)
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._characters
        self._parser.EntityDeclHandler = self._refuse_entity
        self._parser.SkippedEntityHandler = self._refuse_entity
        self._id = ""
        self._open: list[str] = []
        self._finished: list[Sentence] = []
        self._sentence_line: int | None = None
        self._tokens: list[tuple[dict[str, str], list[str]]] = []
        self._in_token = False
        self._last_boundary = 0

    def sentences(self) -> Iterator[Sentence]:
        with open_bytes(self._path) as stream:
            fed = 0
            while chunk := stream.read(_CHUNK_BYTES):
                self._feed(chunk)
                fed += len(chunk)
                if fed - self._last_boundary > MAX_LINE_CHARACTERS:
                    self._fail(f"no sentence ends within {MAX_LINE_CHARACTERS:,} bytes.")
                yield from self._finished
                self._finished.clear()
            self._feed(b"")
            yield from self._finished

    def _feed(self, chunk: bytes) -> None:
        try:
            self._parser.Parse(chunk, not chunk)
        except (expat.ExpatError, LookupError, ValueError) as error:
            self._fail(f"the XML is damaged or cut short ({error}). Copy the file again.")

    def _fail(self, problem: str) -> NoReturn:
        raise error_at(self._path, self._parser.CurrentLineNumber, problem)

    def _refuse_entity(self, name: str, *_: object) -> None:
        self._fail(f"the entity '{name}' is not expanded. The BNC XML edition declares none.")

    def _start(self, element: str, attributes: dict[str, str]) -> None:
        if not self._open and element != "bncDoc":
            self._fail(f"the root is <{element}>, not <bncDoc>. Point at the BNC's Texts folder.")
        if not self._open:
            self._id = attributes.get("xml:id", "")
        elif element in _MODES and len(self._open) == 1:
            about = {"mode": _MODES[element], "type": attributes.get("type")}
            self._finished.append(opening(1, 0, self._id, about))
        self._open.append(element)
        if len(self._open) > MAX_DEPTH:
            self._fail(f"elements are nested over {MAX_DEPTH} deep, which no BNC file is.")
        if element == "s" and "teiHeader" not in self._open:
            if self._sentence_line is not None:
                self._finished.append(malformed(self._sentence_line, "<s> inside <s>"))
            self._sentence_line, self._tokens = self._parser.CurrentLineNumber, []
        elif element in ("w", "c") and self._sentence_line is not None:
            self._tokens.append((attributes, []))
            self._in_token = True

    def _characters(self, text: str) -> None:
        if self._in_token and self._tokens:
            self._tokens[-1][1].append(text)

    def _end(self, element: str) -> None:
        self._open.pop()
        if element in ("w", "c"):
            self._in_token = False
        elif element == "s" and self._sentence_line is not None:
            self._finish_sentence(self._sentence_line)
            self._sentence_line = None
            self._last_boundary = self._parser.CurrentByteIndex

    def _finish_sentence(self, line: int) -> None:
        forms, lemmas, tags = [], [], []
        for attributes, pieces in self._tokens:
            if form := " ".join("".join(pieces).split()):
                forms.append(form)
                lemmas.append(attributes.get("hw", form))
                tags.append(attributes.get("c5", "UNC").partition("-")[0])  # the likelier of two
        if forms:
            text = " ".join("".join("".join(pieces) for _, pieces in self._tokens).split())
            self._finished.append(Sentence(line, 0, text, forms, lemmas, tags, scheme="c5"))
