"""What every reader yields: tables of sentences, the malformed ones marked."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pyarrow as pa

from phrasense.english.documents import split_sentences
from phrasense.schemas.corpus import ANNOTATION, WORDS

BATCH = pa.schema(
    {
        "line": pa.int64(),
        "document": pa.int64(),
        "text": pa.string(),
        "form": WORDS,
        **ANNOTATION,
        "scheme": pa.string(),
        "problem": pa.string(),
    }
)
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


def malformed(line: int, problem: str) -> Sentence:
    return Sentence(line, 0, "", [], problem=problem)


def segment(
    raw: str, line: int, document: int, *, wrapped: bool, unwrapped_lines: bool = False
) -> Iterator[Sentence]:
    """The sentences of raw text. If it is `wrapped`, its line breaks are the file's."""
    counted = 0
    for start, text, tokens in split_sentences(raw, wrapped=not unwrapped_lines):
        if wrapped:
            line += raw.count("\n", counted, start)
            counted = start
        yield Sentence(line, document, text, tokens)


def batched(sentences: Iterable[Sentence]) -> Iterator[pa.Table]:
    held: list[Sentence] = []
    tokens = 0
    for sentence in sentences:
        held.append(sentence)
        tokens += len(sentence.form) + 1
        if tokens >= _BATCH_TOKENS:
            yield _table(held)
            held, tokens = [], 0
    if held:
        yield _table(held)


def _table(sentences: list[Sentence]) -> pa.Table:
    return pa.Table.from_arrays(list(zip(*sentences, strict=True)), schema=BATCH)
