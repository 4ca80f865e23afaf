"""Tables of scores, shared by every task. A column that doesn't apply is null."""

from typing import TypedDict

import pyarrow as pa

from phrasense.run.artifacts import Artifact, Int32


class Scored(TypedDict, total=False):
    """What was scored, on which data, and by which measure."""

    task: str
    gold: str
    subset: str
    split: str
    model: str
    composition: str | None
    selection: str
    topics: Int32 | None
    metric: str


class Metric(Scored, total=False):
    """A row for each score: its mean and deviation over seeds, and a 95% bootstrap interval."""

    value: float
    low: float
    high: float
    seed_sd: float | None
    items: int
    chosen: bool
    note: str


class Significance(Scored, total=False):
    """A row for each paired permutation test of `model` against `other`.

    Only results/significance.parquet has the Holm-corrected p-values.
    """

    other: str
    difference: float
    p_value: float
    items: int
    holm_p_value: float


class OwnAnswer(TypedDict):
    """A user's system's λ or κ for the items of an idiom gold set. Null is a refusal."""

    model: str
    id: str
    value: float | None


OWN_ANSWERS = Artifact.of("own_answers", 1, OwnAnswer)
HELD_OUT = Artifact(
    "held_out",
    1,
    "Sorted hashes of the runs of letters in the sentences on which models are scored.",
    {"hash": pa.uint64()},
)
HELD_OUT_COUNTS = Artifact(
    "held_out_counts",
    1,
    "How many sentences of each shard are in a gold set, and so are not learnt from.",
    {"shard": pa.string(), "sentences": pa.int64()},
)
METRICS = Artifact.of("metrics", 1, Metric)
SIGNIFICANCE = Artifact.of("significance", 2, Significance)
