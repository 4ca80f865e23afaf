"""Tables of scores, shared by every task. A column that doesn't apply is null."""

import pyarrow as pa

from phrasense.artifacts import Artifact

_SETTING = {
    "task": pa.string(),
    "gold": pa.string(),
    "subset": pa.string(),
    "split": pa.string(),
    "model": pa.string(),
    "composition": pa.string(),
    "selection": pa.string(),
    "topics": pa.int32(),
    "metric": pa.string(),
}

METRICS = Artifact(
    "metrics",
    1,
    "A row for each score: its mean and deviation over seeds, and a 95% bootstrap interval.",
    {
        **_SETTING,
        "value": pa.float64(),
        "low": pa.float64(),
        "high": pa.float64(),
        "seed_sd": pa.float64(),
        "items": pa.int64(),
        "chosen": pa.bool_(),
        "note": pa.string(),
    },
)
SIGNIFICANCE = Artifact(
    "significance",
    1,
    "A row for each paired permutation test of `model` against `other`.",
    {
        **_SETTING,
        "other": pa.string(),
        "difference": pa.float64(),
        "p_value": pa.float64(),
        "items": pa.int64(),
    },
)
