"""CPU time of corpus queries from a cold start, against `idioms` on a phrase that a run has stored.

python benchmarks/idioms/query_speed.py RUN STORED_PHRASE CORPUS_RUN...

Each CORPUS_RUN needs only an index. Where it has learnt idioms, `idioms` is asked about the new
phrase too.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from phrasense.run.publishing import published

NEW_PHRASE = "take into account"
QUERIES = [
    ["concordance", "--top", "50", "cold"],
    ["concordance", "--top", "50", "--no-judge", NEW_PHRASE],
    ["concordance", "--top", "50", NEW_PHRASE],
    ["concordance", "--top", "50", "cold NOUN"],
    ["concordance", "--count", "cold NOUN"],
]


def seconds(run: Path, query: list[str], times: int) -> float:
    """The least of so many tries."""
    command, taken = [sys.executable, "-m", "phrasense", *query, "-d", str(run)], []
    threads = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    for _ in range(times):
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | threads)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0, command
        taken.append(usage.ru_utime + usage.ru_stime)
    return min(taken)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("run", type=Path)
    parser.add_argument("stored")
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--times", type=int, default=3)
    args = parser.parse_args()
    # Every run stores this model's answers.
    stored = seconds(args.run, ["idioms", "--model", "compositional_lda", args.stored], args.times)
    print(f"idioms {args.stored}: {stored:.2f} s")
    for corpus in args.corpora:
        has_idioms = published(corpus.absolute(), "idioms") is not None
        for query in QUERIES + [["idioms", NEW_PHRASE]] * has_idioms:
            own = seconds(corpus, query, args.times)
            print(f"{corpus}: {' '.join(query)}: {own:.2f} s, {own / stored:.1f} times", flush=True)


if __name__ == "__main__":
    main()
