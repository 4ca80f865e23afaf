"""Sentences a CPU second that the default idiom model judges, and the cost of a cold query.

OMP_NUM_THREADS=1 python benchmarks/idioms/judging_speed.py TABLE [RUN]

TABLE has the columns phrase and sentence. With RUN, the time includes the search of its corpus.
"""

import os
import subprocess
import sys
import time

from phrasense.files.tables import read_table
from phrasense.idioms.queries import Idioms


def cold_seconds(*arguments: str) -> float:
    before = os.times()
    command = [sys.executable, "-m", "phrasense", "idioms", *arguments]
    subprocess.run(command, check=True, capture_output=True)
    return sum(os.times()[2:4]) - sum(before[2:4])


def main(table: str, run: str | None = None) -> None:
    pairs = [(row["phrase"], row["sentence"]) for row in read_table(table, ["phrase", "sentence"])]
    started = time.process_time()
    Idioms(run).judge(pairs)
    print(f"{len(pairs) / (time.process_time() - started):.0f} sentences a second")
    folder = ["-d", run] if run else []
    print(f"{cold_seconds(*folder, pairs[0][0]):.2f} s for one phrase")
    if run:
        seconds = cold_seconds(*folder, "--model", "compositional_lda_extended", pairs[0][0])
        print(f"{seconds:.2f} s for it with compositional_lda_extended")


if __name__ == "__main__":
    main(*sys.argv[1:])
