"""Find and read the stored shards. A shard's name is SOURCE/NUMBER."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from phrasense.artifacts import StrPath
from phrasense.corpus.arrays import as_numpy
from phrasense.schemas.corpus import SENTENCES


def shard_paths(source_folder: StrPath) -> list[Path]:
    return sorted(Path(source_folder, "shards").glob("*.parquet"))


def shard_name(path: StrPath) -> str:
    return f"{Path(path).parents[1].name}/{Path(path).stem}"


def duplicate_rows(shard: StrPath, duplicates: StrPath) -> np.ndarray:
    """The shard's rows that repeat a sentence from earlier in the corpus."""
    rows = pq.read_table(duplicates, columns=["row"], filters=[("shard", "=", shard_name(shard))])
    return as_numpy(rows["row"])


def read_shard(
    shard: StrPath, columns: Sequence[str] | None = None, duplicates: StrPath | None = None
) -> pa.Table:
    """A shard's sentences, without those that the table `duplicates` lists."""
    sentences = SENTENCES.read(shard, columns)
    if not duplicates:
        return sentences
    kept = np.ones(sentences.num_rows, dtype=bool)
    kept[duplicate_rows(shard, duplicates)] = False
    return sentences.filter(kept)


def without_duplicates(
    table: pa.Table, shard: StrPath, duplicates: StrPath | None = None
) -> pa.Table:
    """The rows of a table made from the shard whose `id` is not that of a duplicate."""
    if not duplicates:
        return table
    return table.filter(pc.is_in(table["id"], read_shard(shard, ["id"], duplicates)["id"]))
