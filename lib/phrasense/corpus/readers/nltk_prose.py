"""NLTK's English prose corpora, the default corpus, read as raw text."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from phrasense.config.corpus import Reading
from phrasense.corpus.readers import text
from phrasense.corpus.readers.batches import Sentence, batched

# Brown and MASC have a sentence a line, each word followed by its tag.
_TAGS = {"brown": re.compile(r"/[^/\s]*(?=\s|$)"), "masc_tagged": re.compile(r"_[^_\s]*(?=\s|$)")}
_UNWRAPPED = {*_TAGS, "abc", "movie_reviews", "webtext"}


def read(folder: Path, settings: Reading) -> Iterator[pa.Table]:
    return batched(_sentences(folder.name))


def _sentences(name: str) -> Iterator[Sentence]:
    import nltk.corpus

    corpus = getattr(nltk.corpus, name)
    for document, file in enumerate(corpus.fileids()):
        raw = corpus.raw(file)
        if name in _TAGS:
            raw = _TAGS[name].sub("", raw)
        if name == "reuters":
            raw = html.unescape(raw)
        if name in _UNWRAPPED:
            raw = raw.replace("\n", "\n\n")
        yield from text.sentences(enumerate(raw.split("\n"), 1), document)
