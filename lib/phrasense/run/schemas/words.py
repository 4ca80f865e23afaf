"""Tables of words, which both tasks use."""

import pyarrow as pa

from phrasense.run.artifacts import Artifact

DIMENSIONS = 300
_PLACES = pa.list_(pa.int32())
_NUMBERS = pa.list_(pa.float32())

VOCABULARY = Artifact(
    "vocabulary",
    1,
    "The corpus's commonest words in lower case, the commonest first.",
    {"word": pa.string(), "count": pa.int64()},
)
COOCCURRENCES = Artifact(
    "cooccurrences",
    1,
    "For each vocabulary word: how often others, by row, stand near it or are coordinated with it.",
    {"near": _PLACES, "near_counts": _PLACES, "joined": _PLACES, "joined_counts": _PLACES},
)
WORD_SPACE = Artifact(
    "word_space",
    1,
    "Each vocabulary word's vector, as signed bytes, and its weighted coordinated words, by row.",
    {
        "word": pa.string(),
        "vector": pa.binary(DIMENSIONS),
        "joined": _PLACES,
        "joined_weights": _NUMBERS,
    },
)
CONTEXT_WORDS = Artifact(
    "idiom_vocabulary",
    1,
    "The context words by falling frequency: a stem's forms, their count, and their meaning.",
    {
        "word": pa.string(),
        "forms": pa.list_(pa.string()),
        "count": pa.int64(),
        "vector": _NUMBERS,
        "concreteness": pa.float32(),
    },
)
