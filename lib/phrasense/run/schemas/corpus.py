"""Tables of the corpus stage."""

from typing import TypedDict

import pyarrow as pa

from phrasense.run.artifacts import Artifact

WORDS = pa.list_(pa.string())
# One item for each token. A head counts from 1, and 0 is the root.
ANNOTATION = {"lemma": WORDS, "tag": WORDS, "head": pa.list_(pa.int16()), "relation": WORDS}
# The word index has each token's part of speech as its place here.
PARTS = ("", "ADJ", "NOUN", "VERB")

SENTENCES = Artifact(
    "sentences",
    1,
    "A shard of the corpus, a row for each sentence, with the corpus's own annotation if any.",
    {
        "id": pa.string(),
        "document": pa.int64(),
        "hash": pa.uint64(),
        "text": pa.string(),
        "form": WORDS,
        **ANNOTATION,
        "scheme": pa.string(),
    },
)


class FileAccount(TypedDict):
    """What was read from each corpus file."""

    source: str
    file: str
    format: str
    sha256: str | None
    sentences: int
    tokens: int
    without_tree: int
    malformed: int
    too_long: int


SOURCE = Artifact.of("source", 1, FileAccount)
DOCUMENTS = Artifact(
    "documents",
    1,
    "Each document's id, or else its file and number, and its record's other fields as JSON.",
    {"document": pa.int64(), "id": pa.string(), "columns": pa.string()},
)
SKIPPED = Artifact(
    "skipped",
    1,
    "Each sentence that was left out, and why.",
    {"file": pa.string(), "line": pa.int64(), "problem": pa.string()},
)
DUPLICATES = Artifact(
    "duplicates",
    1,
    "The rows of each shard that repeat an earlier sentence.",
    {"shard": pa.string(), "row": pa.int32()},
)
PARSES = Artifact(
    "parses",
    1,
    "A parser's own output, by the hash of the sentence's tokens.",
    {"hash": pa.uint64(), **ANNOTATION, "scheme": pa.string(), "parser": pa.string()},
)
TREES = Artifact(
    "trees",
    1,
    "The chosen sentences of a shard as Universal Dependencies trees; a tag is a UPOS.",
    {"id": pa.string(), "form": WORDS, **ANNOTATION},
)
