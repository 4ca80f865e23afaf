"""Time `phrasense annotate` against spaCy alone, and see how its memory grows.

python benchmarks/annotation/speed.py TEXT [--words 500 20000 200000] [--against LIB] [--cores N]

TEXT is a long plain text, such as a novel. Each figure is from a new process. With `--against`, the
baseline is the phrasense in another checkout's lib/. Time and memory include the workers', and are
read from Linux's /proc.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

SPACY_ALONE = """
import sys, spacy
from phrasense.files.downloads import spacy_model
nlp = spacy.load(spacy_model("en_core_web_sm"), exclude=["ner"])
for doc in nlp.pipe(open(sys.argv[1], encoding="utf-8").read().split("\\n\\n"), batch_size=64):
    pass
"""


def megabytes(process: int | str) -> float:
    """What the process and its descendants hold now."""
    with suppress(OSError):
        pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
        lists = Path(f"/proc/{process}/task").glob("*/children")
        children = [child for each in lists for child in each.read_text().split()]
        return pages * resource.getpagesize() / 2**20 + sum(map(megabytes, children))
    return 0


def measured(arguments: list[str], **environment: str) -> tuple[float, float]:
    """CPU seconds and peak MB."""
    before, peak = resource.getrusage(resource.RUSAGE_CHILDREN), 0.0
    process = subprocess.Popen(
        [sys.executable, *arguments], stdout=subprocess.DEVNULL, env=os.environ | environment
    )
    while process.poll() is None:
        peak = max(peak, megabytes(process.pid))
        time.sleep(0.2)
    assert process.returncode == 0, arguments
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--words", type=int, nargs="+", default=[500, 20_000, 200_000])
    parser.add_argument("--against", metavar="LIB")
    parser.add_argument("--cores", default="1")
    args = parser.parse_args()
    words = args.text.read_text(encoding="utf-8").split(" ")
    assert len(words) >= max(args.words), f"The text has only {len(words):,} words."
    threads = {"OMP_NUM_THREADS": args.cores, "OPENBLAS_NUM_THREADS": "1"}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "text.txt")
        annotate = ["-m", "phrasense", "annotate", "--json", str(path)]
        for size in args.words:
            path.write_text(" ".join(words[:size]), encoding="utf-8")
            ours = measured(annotate, **threads)
            if args.against:
                theirs = measured(annotate, **threads, PYTHONPATH=args.against)
            else:
                theirs = measured(["-c", SPACY_ALONE, str(path)], **threads)
            print(
                f"{size:,} words: {ours[0]:.1f} s and {ours[1]:.0f} MB; the baseline "
                f"{theirs[0]:.1f} s and {theirs[1]:.0f} MB; ratio {ours[0] / theirs[0]:.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
