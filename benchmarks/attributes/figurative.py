"""Cross-validate "figurative or not", with whole adjectives held out from all labelled tables.

python benchmarks/attributes/figurative.py TSVETKOV.tsv
"""

import sys
from pathlib import Path

import numpy as np

from fitting.adjectives.figurative import FOUND, TSVETKOV, Pairs, fold_of, labelled_pairs


def main() -> None:
    labelled = labelled_pairs(Path(sys.argv[1]))
    pairs = Pairs(labelled)
    said = pairs.held_out(np.array([fold_of(each.pair.adjective) for each in labelled])) > 0
    for name, source in ("Tsvetkov's pairs", TSVETKOV), ("Pairs found in texts", FOUND):
        found, gold = said[pairs.sources == source], pairs.targets[pairs.sources == source]
        print(
            f"{name} ({len(gold):,}): accuracy {(found == gold).mean():.3f}, by the commoner label "
            f"{max(gold.mean(), 1 - gold.mean()):.3f}; flagged are {found[gold].mean():.3f} of the "
            f"figurative and {found[~gold].mean():.3f} of the literal"
        )


if __name__ == "__main__":
    main()
