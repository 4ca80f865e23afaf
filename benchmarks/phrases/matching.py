"""How many labelled uses the matcher finds, and how its speed depends on the list's length.

python benchmarks/phrases/matching.py --usage USAGE.tsv ... --spans SPANS.tsv

A usage table has `phrase` and `sentence`, and a spans table also `start`, `end` and `label`.
The baseline looks for the phrase's own letters, in any case.
"""

import argparse
import csv
import random
import time
from pathlib import Path

from tabulate import tabulate

from phrasense.english.tokens import token_spans, tokenize
from phrasense.english.wordnet import lemmas
from phrasense.phrases.matching import Matcher, locate
from phrasense.phrases.phrase import phrase_problem


def read(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as lines:
        return [row for row in csv.DictReader(lines, delimiter="\t") if row["phrase"]]


def recall(path: Path) -> tuple[str, int, float, float]:
    rows = read(path)
    found = sum(bool(locate(row["phrase"], row["sentence"])) for row in rows)
    spelt = sum(row["phrase"].lower() in row["sentence"].lower() for row in rows)
    return f"{path.stem}, given", len(rows), found / len(rows), spelt / len(rows)


def span_recall(path: Path, label: str) -> tuple[str, int, float, float]:
    """In running text. A span is right if it shares half of the longer one with the gold span."""
    rows = [row for row in read(path) if row["label"] == label]
    found = spelt = 0
    for row in rows:
        gold, tokens = (int(row["start"]), int(row["end"])), token_spans(row["sentence"])
        matches = Matcher([row["phrase"]]).find([token.text for token in tokens])
        found += any(agree(gold, (tokens[m.start].start, tokens[m.end - 1].end)) for m in matches)
        start = row["sentence"].lower().find(row["phrase"].lower())
        spelt += start >= 0 and agree(gold, (start, start + len(row["phrase"])))
    return f"{path.stem}, {label}, running text", len(rows), found / len(rows), spelt / len(rows)


def agree(one: tuple[int, int], other: tuple[int, int]) -> bool:
    shared = min(one[1], other[1]) - max(one[0], other[0])
    return 2 * shared >= max(one[1] - one[0], other[1] - other[0])


def speed(path: Path, size: int) -> tuple[int, float]:
    """The list is the table's phrases, filled up with WordNet's multiword nouns."""
    rows = read(path)
    nouns = sorted(word for word in lemmas("noun") if "_" in word)
    phrases = sorted({row["phrase"] for row in rows}) + random.Random(0).sample(nouns, size)
    phrases = [phrase for phrase in phrases[:size] if not phrase_problem(phrase)]
    sentences = [tokenize(row["sentence"]) for row in rows]
    matcher = Matcher(phrases)
    started = time.process_time()
    for sentence in sentences:
        matcher.find(sentence)
    return len(phrases), sum(map(len, sentences)) / (time.process_time() - started)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    arguments.add_argument("--usage", type=Path, nargs="*", default=[])
    arguments.add_argument("--spans", type=Path, required=True)
    args = arguments.parse_args()
    rows = [recall(path) for path in args.usage]
    rows += [span_recall(args.spans, label) for label in ("idiomatic", "literal")]
    print(tabulate(rows, ["", "uses", "found", "baseline"], floatfmt=".3f"), end="\n\n")
    speeds = [speed(args.spans, size) for size in (1_000, 5_000, 25_000)]
    print(tabulate(speeds, ["phrases", "tokens a second"], floatfmt=".0f"))


if __name__ == "__main__":
    main()
