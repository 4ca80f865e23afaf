"""Score the adjective-noun pairs of the parser's trees against those of the gold trees.

python benchmarks/corpus/pairs_against_treebank.py TREEBANK.conllu [--store FOLDER]

A pair is right if its sentence, its adjective's tokens and its noun's token are. The rules were
developed on every other block of 100 sentences, and the rest is the test part.
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from stages import read_sentences
from tabulate import tabulate

from phrasense.corpus.parsing import universal_trees
from phrasense.phrases.pairs import Tree, pairs_in
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.corpus import ANNOTATION, SENTENCES

Finder = Callable[[Tree], Iterator[tuple[int | None, ...]]]


def with_nouns(tree: Tree) -> Iterator[tuple[int | None, ...]]:
    return (found[1:4] for found in pairs_in(tree) if found.pair.noun)


def outside_names(tree: Tree) -> Iterator[tuple[int | None, ...]]:
    return (found[1:4] for found in pairs_in(tree) if found.pair.noun and not found.in_name)


def whole(tree: Tree) -> Iterator[tuple[int | None, ...]]:
    return ((*found[1:4], found.pair.negated) for found in pairs_in(tree))


def neighbours(tree: Tree) -> Iterator[tuple[int | None, ...]]:
    for place, (tag, following) in enumerate(zip(tree["tag"], tree["tag"][1:], strict=False)):
        if tag == "ADJ" and following in ("NOUN", "PROPN"):
            yield place, place + 1, place + 1


COMPARISONS: list[tuple[str, Finder, Finder]] = [
    ("pairs", with_nouns, with_nouns),
    ("outside names", outside_names, outside_names),
    ("baseline: an adjective directly before a noun", with_nouns, neighbours),
    ("with negation, and adjectives without a noun", whole, whole),
]


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    arguments.add_argument("treebank", type=Path)
    arguments.add_argument("--parser", default="spacy")
    arguments.add_argument("--store", type=Path, help="a folder that keeps the parses")
    args = arguments.parse_args()
    gold = read_sentences(args.treebank)
    bare = SENTENCES.table(gold.drop_columns([*ANNOTATION, "scheme"]).to_pylist())
    gold_trees, trees = (
        universal_trees(each, Parser(name=args.parser), args.store).to_pylist()
        for each in (gold, bare)
    )
    rows = []
    for block, part in enumerate(["development", "test"]):
        numbers = [number for number in range(len(trees)) if number // 100 % 2 == block]
        for name, in_gold, in_parse in COMPARISONS:
            right = {(n, pair) for n in numbers for pair in in_gold(gold_trees[n])}
            found = {(n, pair) for n in numbers for pair in in_parse(trees[n])}
            shared = len(right & found)
            scores = (
                shared / len(found),
                shared / len(right),
                2 * shared / (len(right) + len(found)),
            )
            rows.append((part, name, len(right), *scores))
    print(tabulate(rows, ["part", "", "gold", "precision", "recall", "F"], floatfmt=".3f"))


if __name__ == "__main__":
    main()
