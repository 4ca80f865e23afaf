"""From raw text to pseudo-documents: parsing the chosen stretches against parsing everything.

python benchmarks/corpus/selection.py FILE [--every 10]
"""

import argparse
import time
from collections import Counter
from pathlib import Path

import numpy as np
import pyarrow as pa
from stages import NOUNS, counts_of, read_sentences

from phrasense.corpus.arrays import lengths_of
from phrasense.corpus.parsing import load_parser, universal_trees
from phrasense.run.config.parser import Parser
from phrasense.study.attributes.extraction.stretches import trees_of_mentions


def timed_counts(sentences: pa.Table, select: bool) -> tuple[float, int, Counter[tuple[str, ...]]]:
    started = time.process_time()
    if select:
        chosen = trees_of_mentions(sentences, NOUNS, Parser(), None, whole=False)
    else:
        chosen = universal_trees(sentences, Parser())
    table = counts_of(chosen)
    seconds = time.process_time() - started
    keys = zip(*table.drop_columns(["count", "example"]).to_pydict().values(), strict=True)
    counts = Counter(dict(zip(keys, table["count"].to_pylist(), strict=True)))
    return seconds, int(lengths_of(chosen["form"]).sum()), counts


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    arguments.add_argument("file", type=Path)
    arguments.add_argument("--every", type=int, default=10, help="use every nth sentence")
    args = arguments.parse_args()
    load_parser(Parser())
    started = time.process_time()
    sentences = read_sentences(args.file)
    reading = (time.process_time() - started) / args.every
    sentences = sentences.take(np.arange(0, sentences.num_rows, args.every))
    selecting, parsed, kept = timed_counts(sentences, select=True)
    everything, tokens, whole = timed_counts(sentences, select=False)
    print(f"{tokens:,} tokens, {parsed / tokens:.1%} of them chosen")
    print(f"CPU: {reading + selecting:.1f} s choosing, {reading + everything:.1f} s parsing all")
    print(f"{(reading + everything) / (reading + selecting):.2f} times as fast")
    print(f"{(whole - kept).total():,} of {whole.total():,} counts lost")


if __name__ == "__main__":
    main()
