"""Time queries from a cold start: python benchmarks/attributes/query_speed.py DIR

DIR holds a finished run. The yardstick is a Python that only imports the libraries.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from phrasense.run.schemas.attributes import PSEUDO_DOCUMENTS
from phrasense.study.attributes.catalogue import PAPER_MODELS

REPEATS = 5
PHRASES = 10_000
COMMAND = "import sys; from phrasense.cli.main import main; sys.exit(main())"
IMPORTS = "import numpy, scipy.sparse, pyarrow.compute, pyarrow.parquet"


def seconds(arguments: list[str], lines: list[str]) -> float:
    """The median wall-clock time of a new process, which must print a line for each of `lines`."""
    times = []
    for _ in range(REPEATS):
        started = time.perf_counter()
        printed = subprocess.check_output(
            [sys.executable, "-c", *arguments], input="\n".join(lines), encoding="utf-8"
        )
        times.append(time.perf_counter() - started)
        assert len(printed.splitlines()) == len(lines)
    return statistics.median(times)


def random_phrases(directory: Path) -> list[str]:
    """Drawn evenly from the run's words, so that few recur."""
    rows = PSEUDO_DOCUMENTS.rows(directory / "results/attributes/pseudo_documents.parquet")
    adjectives, nouns = (
        sorted({row["word"] for row in rows if row["role"] == role})
        for role in ("adjective", "noun")
    )
    rng = random.Random(0)
    return [f"{rng.choice(adjectives)} {rng.choice(nouns)}" for _ in range(PHRASES)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    directory = parser.parse_args().directory
    phrases = random_phrases(directory)
    imports = seconds([IMPORTS], [])
    print(f"Importing the libraries: {imports:.2f} s\n")
    print(f"| Model | One phrase | Against importing | {PHRASES:,} phrases |\n|---|---|---|---|")
    for model in ("readings", "distributional", "lexicon", *PAPER_MODELS):
        query = [COMMAND, "attributes", "-d", str(directory), "--model", model, "--json", "-"]
        one, many = seconds(query, ["hot summer"]), seconds(query, phrases)
        print(f"| `{model}` | {one:.2f} s | {one / imports:.1f}× | {many:.2f} s |", flush=True)


if __name__ == "__main__":
    main()
