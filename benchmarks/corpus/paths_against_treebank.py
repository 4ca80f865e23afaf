"""Score what is extracted from the parser's trees against what is extracted from gold trees.

python benchmarks/corpus/paths_against_treebank.py TREEBANK.conllu [--parser stanza]
"""

import argparse
from collections import Counter
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
from stages import NOUNS, counts_of, read_sentences
from tabulate import tabulate

from phrasense.corpus.parsing import universal_trees
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.corpus import ANNOTATION, SENTENCES
from phrasense.study.attributes.extraction.anchors import may_mention


def links(trees: pa.Table, kind: str) -> Counter[tuple[str, ...]]:
    """Each (sentence, attribute noun, role, word), whichever path or pattern found it."""
    found: Counter[tuple[str, ...]] = Counter()
    for number in range(trees.num_rows):
        for row in counts_of(trees.slice(number, 1)).filter(pc.field("kind") == kind).to_pylist():
            found[row["example"], row["attribute_noun"], row["role"], row["word"]] += row["count"]
    return found


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    arguments.add_argument("treebank", type=Path)
    arguments.add_argument("--parser", default="spacy")
    args = arguments.parse_args()
    parser = Parser(name=args.parser)
    gold = read_sentences(args.treebank)
    bare = SENTENCES.table(gold.drop_columns([*ANNOTATION, "scheme"]).to_pylist())
    gold_trees, trees = (universal_trees(may_mention(each, NOUNS), parser) for each in (gold, bare))
    rows = []
    for kind in ("path", "pattern"):
        right, found = links(gold_trees, kind), links(trees, kind)
        shared = (right & found).total()
        f_score = 2 * shared / (right.total() + found.total())
        rows.append((kind, right.total(), shared / found.total(), shared / right.total(), f_score))
    print(tabulate(rows, ["kind", "gold links", "precision", "recall", "F"], floatfmt=".3f"))


if __name__ == "__main__":
    main()
