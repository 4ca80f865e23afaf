"""What readers yield: raw documents, and tables of sentences with the malformed ones marked."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import pyarrow as pa

from phrasense.english.documents import split_sentences
from phrasense.files import Document, Value
from phrasense.run.schemas.corpus import ANNOTATION, WORDS

BATCH = pa.schema(
    {
        "line": pa.int64(),
        "document": pa.int64(),
        "text": pa.string(),
        "form": WORDS,
        **ANNOTATION,
        "scheme": pa.string(),
        "problem": pa.string(),
        "columns": pa.string(),
    }
)
NO_TEXT = "the record has no text"
_BATCH_TOKENS = 100_000


class Sentence(NamedTuple):
    """One row of a batch. `scheme` names the tag set and the kind of tree."""

    line: int
    document: int
    text: str
    form: list[str]
    lemma: list[str] | None = None
    tag: list[str] | None = None
    head: list[int] | None = None
    relation: list[str] | None = None
    scheme: str | None = None
    problem: str | None = None
    columns: str | None = None


def malformed(line: int, problem: str) -> Sentence:
    return Sentence(line, 0, "", [], problem=problem)


def opening(line: int, document: int, name: str, columns: Mapping[str, Value] = {}) -> Sentence:
    """A row without tokens that names a document: `text` is its id, and `columns` is JSON."""
    return Sentence(line, document, name, [], columns=json.dumps(columns))


def segmented(documents: Iterable[Document]) -> Iterator[Sentence]:
    for document in documents:
        line, counted = document.line, 0
        if document.problem:
            yield malformed(line, document.problem)
        elif not document.offset:
            yield opening(line, document.number, document.id or "", document.columns)
            if document.on_one_line and not document.text.strip():
                yield malformed(line, NO_TEXT)
        for start, text, tokens in split_sentences(document.text, wrapped=document.wrapped):
            if not document.on_one_line:
                line, counted = line + document.text.count("\n", counted, start), start
            yield Sentence(line, document.number, text, tokens)


def batched(sentences: Iterable[Sentence]) -> Iterator[pa.Table]:
    held: list[Sentence] = []
    tokens = 0
    for sentence in sentences:
        held.append(sentence)
        tokens += len(sentence.form) + 1 + len(sentence.columns or "") // 100
        if tokens >= _BATCH_TOKENS:
            yield _table(held)
            held, tokens = [], 0
    if held:
        yield _table(held)


def _table(sentences: list[Sentence]) -> pa.Table:
    return pa.Table.from_arrays(list(zip(*sentences, strict=True)), schema=BATCH)
