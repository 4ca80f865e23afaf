"""Tables of idiom discovery."""

from typing import TypedDict

import pyarrow as pa

from phrasense.run.artifacts import Artifact
from phrasense.run.schemas.corpus import WORDS

SEQUENCES = Artifact(
    "word_sequences",
    1,
    "How often each short word sequence occurs, and in how many passages. A `key` packs its words.",
    {"key": pa.int64(), "count": pa.int32(), "passages": pa.int32()},
)
SHORTLIST = Artifact(
    "discovery_shortlist",
    1,
    "The candidates whose counts look most like an idiom's, with the `keys` of their inflections.",
    {
        "keys": pa.list_(pa.int64()),
        "count": pa.int64(),
        "verbal": pa.bool_(),
        "score": pa.float64(),
    },
)
SHORTLIST_USES = Artifact(
    "discovery_uses",
    1,
    "A sample of the uses of each `candidate`, which is a row of the shortlist.",
    {
        "candidate": pa.int32(),
        "before": WORDS,
        "words": WORDS,
        "after": WORDS,
        "context": pa.list_(pa.int16()),
        "sentence": pa.string(),
    },
)


class Discovered(TypedDict):
    """The corpus's likeliest idioms, best first. `frequency` includes inflected uses.

    `kappa` is from a few uses, and null where none was judged.
    """

    phrase: str
    frequency: int
    score: float
    kappa: float | None
    example: str


DISCOVERIES = Artifact.of("discoveries", 2, Discovered)
