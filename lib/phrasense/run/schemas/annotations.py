"""Tables of an annotated corpus."""

from typing import TypedDict

from phrasense.run.artifacts import Artifact, Int32


class StoredFinding(TypedDict, total=False):
    """Each adjective and idiom of a shard, with the keys of `annotate --json`. `id` is the
    sentence's, `start` and `end` count characters of `sentence`, and `columns` is JSON."""

    id: str
    document: str
    start: Int32
    end: Int32
    text: str
    sentence: str
    kind: str
    adjective: str
    noun: str
    negated: bool
    attribute: str
    confidence: float
    phrase: str
    literal: float
    meaning: str
    columns: str


ANNOTATIONS = Artifact.of("annotations", 1, StoredFinding)
