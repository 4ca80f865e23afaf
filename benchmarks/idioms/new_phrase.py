"""CPU time of a query for a phrase that a run lacks, against one that it has.

python benchmarks/idioms/new_phrase.py RUN STORED NEW...

Each query is also asked of a corpus that has each of the run's shards ten times. Each copy has
hashes of its own, so that its sentences count as new ones. Writing the copies takes some minutes.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from phrasense.corpus.sharding import write_shard
from phrasense.run import layout
from phrasense.run.publishing import published
from phrasense.run.schemas.corpus import SENTENCES
from phrasense.run.schemas.idioms import RUN

TIMES = 10


def seconds(run: Path, phrase: str) -> float:
    command = [sys.executable, "-m", "phrasense", "idioms", "-d", str(run), phrase]
    threads = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | threads)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime


def enlarge(run: Path, folder: Path) -> None:
    tables = published(run.absolute(), "idioms")
    assert tables, "The run is not finished."
    for file in filter(Path.is_file, (tables / layout.RESULTS).rglob("*")):
        link = folder / file.relative_to(tables)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(file)
    (record,) = RUN.rows(folder / layout.IDIOM_RUN)
    shards = list(record["shards"])
    rng = np.random.default_rng(0)
    for shard in map(Path, record["shards"]):
        source = shard.parents[1].name
        sentences = SENTENCES.read(folder / layout.RESULTS / shard)
        index = np.load(layout.locate(folder, layout.WORD_INDEX, source=source, shard=shard.stem))
        for copy in (shard.with_stem(f"{shard.stem}-{number}") for number in range(1, TIMES)):
            hashes = rng.integers(2**64, size=len(sentences), dtype=np.uint64)
            column = sentences.column_names.index("hash")
            write_shard(
                folder / layout.RESULTS / copy, [sentences.set_column(column, "hash", [hashes])]
            )
            index[1 : 1 + len(hashes)] = hashes
            np.save(layout.locate(folder, layout.WORD_INDEX, source=source, shard=copy.stem), index)
            shards.append(str(copy))
    RUN.write(folder / layout.IDIOM_RUN, [record | {"shards": shards}])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("run", type=Path)
    parser.add_argument("stored")
    parser.add_argument("new", nargs="+")
    args = parser.parse_args()
    stored = seconds(args.run, args.stored)
    print(f"{args.stored}, stored: {stored:.1f} s")
    with tempfile.TemporaryDirectory() as folder:
        enlarge(args.run, Path(folder))
        for phrase in args.new:
            new, larger = seconds(args.run, phrase), seconds(Path(folder), phrase)
            print(f"{phrase}: {new / stored:.1f} times that; {larger / new:.1f} times again at 10×")


if __name__ == "__main__":
    main()
