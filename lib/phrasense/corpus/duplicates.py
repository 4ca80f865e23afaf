"""Find repeated sentences across the whole corpus, in bounded memory."""

import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import as_numpy
from phrasense.corpus.shards import shard_name
from phrasense.files import StrPath
from phrasense.run.schemas.corpus import DUPLICATES, SENTENCES

logger = logging.getLogger(__name__)
_ENTRY = np.dtype([("hash", "u8"), ("shard", "i4"), ("row", "i4")])
_BUCKETS = 64


def write_duplicates(shards: Sequence[StrPath], output: Path) -> None:
    """List every sentence but the first with its tokens, a row group for each shard."""
    total = 0
    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
        # Equal sentences meet in one bucket on disk, and a bucket fits in memory.
        by_hash, by_shard = Path(scratch, "by_hash"), Path(scratch, "by_shard")
        for number, shard in enumerate(shards):
            hashes = as_numpy(SENTENCES.read(shard, ["hash"])["hash"])
            entries = np.zeros(len(hashes), _ENTRY)
            entries["hash"], entries["shard"], entries["row"] = hashes, number, range(len(hashes))
            _spread(entries, hashes % _BUCKETS, by_hash)
        for bucket in by_hash.glob("*"):
            entries = np.fromfile(bucket, _ENTRY)
            repeats = np.delete(entries, np.unique(entries["hash"], return_index=True)[1])
            _spread(repeats, repeats["shard"], by_shard)
        with DUPLICATES.writer(output) as writer:
            for number, shard in enumerate(shards):
                if (bucket := by_shard / str(number)).exists():
                    rows = np.sort(np.fromfile(bucket, _ENTRY)["row"])
                    names = pa.repeat(shard_name(shard), len(rows))
                    writer.write_table(DUPLICATES.table({"shard": names, "row": rows}))
                    total += len(rows)
    logger.info(f"{total:,} duplicate sentences are left out")


def _spread(entries: np.ndarray, buckets: np.ndarray, folder: Path) -> None:
    """Append each entry to its bucket's file, keeping their order."""
    folder.mkdir(exist_ok=True)
    order = np.argsort(buckets, kind="stable")
    names, starts = np.unique(buckets[order], return_index=True)
    for name, group in zip(names, np.split(entries[order], starts)[1:], strict=True):
        with (folder / str(name)).open("ab") as file:
            file.write(group.tobytes())
