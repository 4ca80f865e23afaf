"""Score the adjective-noun pairs of the parser's trees against those of the gold trees.

python benchmarks/corpus/pairs_against_treebank.py TREEBANK.conllu [--model NAME] [--plain]

The parser is given the treebank's tokens as `annotate` would give them, normalised and simplified,
or with `--plain` as they are. A pair is right if its sentence, its adjective's tokens and its
noun's token are. The rules were developed on every other block of 100 sentences, and the rest is
the test part.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from stages import read_sentences
from tabulate import tabulate

from phrasense.annotation.findings import Source
from phrasense.annotation.passages import Passage
from phrasense.corpus.conversion import to_universal
from phrasense.corpus.parsers.loading import load_parser, trees_of
from phrasense.english.simplifying import parse_simplified
from phrasense.english.syntax import Tree
from phrasense.phrases.pairs import pairs_in
from phrasense.run.config.parser import Parser

# The adjective's first and last token, the noun's token, and whether the pair is negated.
Finder = Callable[[Tree], Iterator[tuple[int, int, int | None, bool]]]
Sentence = tuple[Passage, Tree]


def with_nouns(tree: Tree) -> Iterator[tuple[int, int, int | None, bool]]:
    return ((*found[:3], False) for found in whole(tree) if found[2] is not None)


def whole(tree: Tree) -> Iterator[tuple[int, int, int | None, bool]]:
    return ((it.start, it.end - 1, it.noun_place, it.pair.negated) for it in pairs_in(tree))


def neighbours(tree: Tree) -> Iterator[tuple[int, int, int | None, bool]]:
    for place, (tag, following) in enumerate(zip(tree["tag"], tree["tag"][1:], strict=False)):
        if tag == "ADJ" and following in ("NOUN", "PROPN"):
            yield place, place, place + 1, False


COMPARISONS: list[tuple[str, Finder, Finder]] = [
    ("pairs", with_nouns, with_nouns),
    ("with negation, and adjectives without a noun", whole, whole),
    ("baseline: an adjective directly before a noun", with_nouns, neighbours),
]


def in_characters(finder: Finder, sentences: list[Sentence]) -> set[Any]:
    """Normalising may split or drop a token, so pairs are compared by their places in the text."""
    return {
        (
            number,
            passage.places[first][0],
            passage.places[last][1],
            noun is None or passage.places[noun],
            negated,
        )
        for number, (passage, tree) in enumerate(sentences)
        for first, last, noun, negated in finder(tree)
    }


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    arguments.add_argument("treebank", type=Path)
    arguments.add_argument("--parser", default="spacy")
    arguments.add_argument("--model")
    arguments.add_argument("--plain", action="store_true")
    arguments.add_argument("--part", choices=["development", "test"], default="test")
    args = arguments.parse_args()
    table, parser = read_sentences(args.treebank), Parser(name=args.parser, model=args.model)
    gold, passages = [], []
    rows = zip(table["text"].to_pylist(), to_universal(table).to_pylist(), strict=True)
    for number, (text, tree) in enumerate(rows):
        passage = Passage.of_tokens(Source(""), text, tree["form"], not args.plain)
        if number // 100 % 2 == (args.part == "test"):
            gold.append((Passage.of_tokens(Source(""), text, tree["form"], False), tree))
            passages.append(passage)
    tokens = [passage.tokens or ["."] for passage in passages]
    load_parser(parser)
    started = time.process_time()
    trees = (
        trees_of(tokens, parser)
        if args.plain
        else parse_simplified(tokens, lambda parts: trees_of(parts, parser))
    )
    print(f"{sum(map(len, tokens)) / (time.process_time() - started):,.0f} tokens a CPU second")
    scores = []
    for name, in_gold, in_parse in COMPARISONS:
        right = in_characters(in_gold, gold)
        found = in_characters(in_parse, list(zip(passages, trees, strict=True)))
        shared = len(right & found)
        f_score = 2 * shared / (len(right) + len(found))
        scores.append((name, len(right), shared / len(found), shared / len(right), f_score))
    print(tabulate(scores, ["", "gold", "precision", "recall", "F"], floatfmt=".3f"))


if __name__ == "__main__":
    main()
