"""Time `phrasense opinions` against spaCy's parser, and see how time and memory grow.

    python -m benchmarks.opinions.speed REVIEWS INVENTORY [--reviews 2000 20000]

REVIEWS has the column `text`, and is gone through again if it has too few rows. Each figure is
from a new process.
"""

import argparse
import tempfile
from itertools import cycle, islice
from pathlib import Path

from benchmarks.annotation.speed import SPACY_ALONE, measured
from phrasense.files.tables import read_table
from phrasense.files.tables.writing import write_table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table")
    parser.add_argument("inventory")
    parser.add_argument("--reviews", type=int, nargs="+", default=[2_000, 20_000])
    args = parser.parse_args()
    texts = [row["text"] for row in read_table(args.table, ["text"])]
    with tempfile.TemporaryDirectory() as folder:
        table, plain, page = (Path(folder, name) for name in ("in.csv", "in.txt", "out.html"))
        for count in args.reviews:
            own = list(islice(cycle(texts), count))
            write_table(table, {"text": str}, ({"text": text} for text in own))
            plain.write_text("\n\n".join(own), encoding="utf-8")
            command = ("opinions", "--inventory", args.inventory, "--output", page, table)
            seconds, megabytes = measured(["-m", "phrasense", *map(str, command)])
            theirs, _ = measured(["-c", SPACY_ALONE, str(plain)])
            print(
                f"{count:,} reviews: {seconds:.1f} s and {megabytes:.0f} MB; "
                f"spaCy {theirs:.1f} s; {seconds / theirs:.2f} times as long"
            )


if __name__ == "__main__":
    main()
