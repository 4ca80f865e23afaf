"""CPU time of a query for a phrase that a run lacks, against one that it has.

python benchmarks/idioms/new_phrase.py RUN STORED NEW...

Each query is also asked of a corpus that has each of the run's shards ten times. Those copies
repeat their sentences, so they show the cost of the search, and not that of more distinct uses.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from phrasense import layout
from phrasense.publishing import published
from phrasense.schemas.idioms import RUN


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
    RUN.write(folder / layout.IDIOM_RUN, [record | {"shards": record["shards"] * 10}])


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
