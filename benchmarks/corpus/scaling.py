"""The workflow on pukWaC's format: throughput, ten times the input, and a ukWaC-sized dry run.

    python benchmarks/corpus/scaling.py TREEBANK.conllu [--tokens 4000000] [--shard-tokens N]

pukWaC is not free, so its stand-in is a treebank written over and over in pukWaC's columns and
labels. Each copy respells some rare words, so that the vocabulary keeps growing.
"""

import argparse
import gzip
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

import yaml
from stages import read_sentences

from phrasense.run.config.corpus import Reading
from phrasense.workflow.usage import usage_by_rule

TAGS = {"NOUN": "NN", "PROPN": "NP", "ADJ": "JJ", "ADP": "IN", "DET": "DT", "VERB": "VV"}
TAGS |= {"AUX": "VBZ", "PRON": "PP", "ADV": "RB", "CCONJ": "CC", "NUM": "CD"}
RELATIONS = {"nsubj": "SBJ", "obj": "OBJ", "conj": "COORD", "cc": "CC", "punct": "P"}
RARE = 5


def pukwac_sentences(treebank: list[dict[str, Any]]) -> Iterator[str]:
    frequency = Counter(lemma for sentence in treebank for lemma in sentence["lemma"])
    rng = random.Random(0)
    for copy in count():
        ending = "".join(chr(ord("a") + int(digit)) for digit in str(copy))
        for sentence in rng.sample(treebank, len(treebank)):
            lines = []
            columns = (sentence[name] for name in ("form", "lemma", "tag", "head", "relation"))
            for number, (form, lemma, tag, head, label) in enumerate(zip(*columns, strict=True), 1):
                end = ending if frequency[lemma] < RARE and rng.random() < 0.2 else ""
                labels = (
                    f"{TAGS.get(tag, 'SENT')}\t{number}\t{head}\t{RELATIONS.get(label, 'NMOD')}"
                )
                lines.append(f"{form}{end}\t{lemma}{end}\t{labels}\n")
            yield f"<s>\n{''.join(lines)}</s>\n"


def write_project(
    folder: Path, treebank: list[dict[str, Any]], files: int, each: int, **corpus: int
) -> None:
    (folder / "corpus").mkdir(parents=True)
    sentences = pukwac_sentences(treebank)
    for number in range(files):
        path = folder / f"corpus/{number}.xml.gz"
        with gzip.open(path, "wt", 1, encoding="cp1252", errors="replace") as file:
            file.writelines(islice(sentences, each))
    config = {"preset": "pukwac", "corpus": {"paths": "corpus", **corpus}}
    (folder / "config.yaml").write_text(yaml.safe_dump(config))


def run(folder: Path, *arguments: str) -> tuple[float, float]:
    """The seconds on the clock, and those of CPU, with Snakemake's own."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    command = [sys.executable, "-m", "phrasense", "run", "--cores=1", *arguments]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.monotonic() - started, sum(after[:2]) - sum(before[:2])


def measure_scaling(
    scratch: Path, treebank: list[dict[str, Any]], tokens: int, shard_tokens: int
) -> None:
    per_sentence = sum(len(sentence["form"]) for sentence in treebank) / len(treebank)
    results = []
    for size in (tokens, 10 * tokens):
        folder = scratch / str(size)
        write_project(folder, treebank, 1, round(size / per_sentence), shard_tokens=shard_tokens)
        wall, cpu = run(folder, "results/attributes/pseudo_documents.parquet")
        print(f"{size:,} tokens, one file: {wall:.1f} s, {cpu:.1f} s of CPU, {size / cpu:,.0f}/s")
        memory = {rule: use.megabytes for rule, use in usage_by_rule(folder / "logs").items()}
        results.append({"CPU": cpu} | memory)
    for name, small in results[0].items():
        print(
            f"  {name}: {small:.0f} to {results[1][name]:.0f}, {results[1][name] / small:.2f} times"
        )


def measure_dry_run(folder: Path, treebank: list[dict[str, Any]]) -> None:
    write_project(folder, treebank, 25, 500, shard_tokens=100)
    print(f"dry run, 25 files not yet read: {run(folder, '--dry-run')[0]:.1f} s")
    run(folder, "--until", "read_source")
    shards = len(list(folder.glob("results/corpus/*/shards/*.parquet")))
    wall, cpu = run(folder, "--dry-run")
    print(f"dry run, {shards:,} shards: {wall:.1f} s, {cpu:.1f} s of CPU")


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    arguments.add_argument("treebank", type=Path)
    arguments.add_argument("--tokens", type=int, default=4_000_000, help="the smaller size")
    arguments.add_argument("--shard-tokens", type=int, default=Reading().shard_tokens)
    args = arguments.parse_args()
    treebank = read_sentences(args.treebank).to_pylist()
    with tempfile.TemporaryDirectory() as scratch:
        measure_scaling(Path(scratch), treebank, args.tokens, args.shard_tokens)
        measure_dry_run(Path(scratch, "ukwac"), treebank)


if __name__ == "__main__":
    main()
