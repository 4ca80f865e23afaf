"""How often a rate's 95% interval holds the true rate, where uses cluster in documents.

Usage: python benchmarks/annotation/intervals.py
"""

import numpy as np

from phrasense.corpus.intervals import WORDS_A_RATE, rates

TRIALS = 1_000
USES_A_WORD = 0.02
# The shape of the gamma distribution of documents' own rates: the lower, the more they differ.
SHAPE = 0.5


def main() -> None:
    random, truth = np.random.default_rng(0), USES_A_WORD * WORDS_A_RATE
    print("documents\tresampled\tindependent uses")
    for documents in (10, 30, 100, 1_000):
        words = random.integers(20, 400, documents)
        own_rates = random.gamma(SHAPE, USES_A_WORD / SHAPE, (documents, TRIALS))
        uses = random.poisson(own_rates * words[:, None])
        # As one document, they get the interval of a Poisson count.
        pooled = rates(uses.sum(axis=0, keepdims=True), words.sum(keepdims=True))
        held = [
            np.mean([each.low <= truth <= each.high for each in estimates])
            for estimates in (rates(uses, words), pooled)
        ]
        print(documents, *(f"{share:.2f}" for share in held), sep="\t")


if __name__ == "__main__":
    main()
