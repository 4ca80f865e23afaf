"""Time `phrasense annotate` against spaCy alone, and see how its memory grows.

python benchmarks/annotation/speed.py TEXT [--words 20000]

TEXT is a long plain text, such as a novel. Each figure is from a new process with one thread.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

PAGE_WORDS = 500
SPACY_ALONE = """
import sys, spacy
from phrasense.files.downloads import spacy_model
nlp = spacy.load(spacy_model("en_core_web_sm"), exclude=["ner"])
for doc in nlp.pipe(open(sys.argv[1], encoding="utf-8").read().split("\\n\\n"), batch_size=64):
    pass
"""


def measured(*arguments: object) -> tuple[float, float]:
    """CPU seconds and peak MB."""
    threads = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | threads)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--words", type=int, default=20_000)
    args = parser.parse_args()
    words = args.text.read_text(encoding="utf-8").split(" ")
    assert len(words) >= 10 * args.words, "The text must have ten times as many words."
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = [], []
        for size in (PAGE_WORDS, args.words, 10 * args.words):
            path = Path(folder, "text.txt")
            path.write_text(" ".join(words[:size]), encoding="utf-8")
            ours.append(measured("-m", "phrasense", "annotate", "--json", path))
            theirs.append(measured("-c", SPACY_ALONE, path))
            print(
                f"{size:,} words: {ours[-1][0]:.1f} s and {ours[-1][1]:.0f} MB; spaCy alone "
                f"{theirs[-1][0]:.1f} s; {ours[-1][0] / theirs[-1][0]:.2f} times as long"
            )
    ratio = (ours[2][0] - ours[0][0]) / (theirs[2][0] - theirs[0][0])
    print(f"Without the start, {ratio:.2f} times as long as spaCy.")
    print(f"Ten times the text takes {ours[2][1] / ours[1][1]:.2f} times the memory.")


if __name__ == "__main__":
    main()
