"""Fit the matrix that tells whether an adjective and a noun make a figure of speech."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from fitting.adjectives.tables import HERE, everyday_rows
from phrasense.attributes.readings.figurative import inputs
from phrasense.encoder.heads import logistic
from phrasense.files.tables import read_table
from phrasense.phrases.pairs import Pair
from phrasense.phrases.typed import read_words

TSVETKOV, FOUND, EVERYDAY = range(3)
# How much a pair of each source counts. The everyday phrases are many, but of few adjectives.
COUNTS = np.array([1, 0.3, 0.04])
# The prior variance of the weights for two words together, for one word, and for their cosine.
BOTH_WORDS, ONE_WORD, COSINE = 20, 3, 20
# Half of Tsvetkov's pairs are figurative, but few in real text. This is taken off the log-odds.
CAUTION = 0.35
FOLDS = 5


class Labelled(NamedTuple):
    pair: Pair
    is_figurative: bool
    source: int


def labelled_pairs(tsvetkov: Path) -> list[Labelled]:
    found = [
        Labelled(read_words(row["adjective"], row["noun"]), row["label"] == "figurative", TSVETKOV)
        for row in read_table(tsvetkov, ["adjective", "noun", "label"])
    ]
    labels = "literal", "figurative"
    for row in read_table(HERE / "found_phrases.tsv", ["adjective", *labels], comments=True):
        found += [
            Labelled(read_words(row["adjective"], noun), label == "figurative", FOUND)
            for label in labels
            for noun in row[label].split()
        ]
    return found + [Labelled(row.pair, row.is_figurative, EVERYDAY) for row in everyday_rows()]


def fold_of(word: str) -> int:
    return zlib.crc32(word.encode()) % FOLDS


class Pairs:
    """The labelled pairs as vectors."""

    def __init__(self, labelled: Sequence[Labelled]) -> None:
        sides = (inputs(each.pair.adjective, each.pair.noun or "", True) for each in labelled)
        adjectives, self._nouns, self._cosines = map(np.array, zip(*sides, strict=True))
        words = [each.pair.adjective for each in labelled]
        _, firsts, self._adjective_of = np.unique(words, return_index=True, return_inverse=True)
        self._adjectives = adjectives[firsts]
        self.targets = np.array([each.is_figurative for each in labelled])
        self.sources = np.array([each.source for each in labelled])

    def log_odds(self, matrix: np.ndarray, cosine: np.ndarray) -> np.ndarray:
        of_adjectives = (self._adjectives @ matrix.astype(np.float32))[self._adjective_of]
        return np.einsum("ij,ij->i", of_adjectives, self._nouns) + cosine * self._cosines

    def fit(self, seen: np.ndarray | bool = True) -> dict[str, np.ndarray]:
        """Logistic regression. Each source has its own share of figurative pairs, and a bias."""
        counts = COUNTS[self.sources] * seen
        variance = np.full((self._adjectives.shape[1], self._nouns.shape[1]), BOTH_WORDS)
        variance[-1] = variance[:, -1] = ONE_WORD
        spread = np.sqrt([*variance.ravel(), COSINE, *np.ones(len(COUNTS))])
        size, rows = variance.size, np.arange(len(counts))

        def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
            matrix, cosine, biases = np.split(spread * scaled, [size, size + 1])
            logits = self.log_odds(matrix.reshape(variance.shape), cosine) + biases[self.sources]
            errors = counts * (logistic(logits) - self.targets)
            by_adjective = sparse.csr_array((errors.astype("f4"), (self._adjective_of, rows)))
            gradient = np.r_[
                (self._adjectives.T @ (by_adjective @ self._nouns)).ravel(),
                errors @ self._cosines,
                np.bincount(self.sources, errors),
            ]
            surprise = counts @ (np.logaddexp(0, logits) - self.targets * logits)
            return surprise + scaled @ scaled / 2, spread * gradient + scaled

        best = spread * minimize(loss, 0 * spread, jac=True, method="L-BFGS-B", tol=1e-4).x
        matrix = best[:size].reshape(variance.shape)
        matrix[-1, -1] += best[size + 1 + TSVETKOV] - CAUTION
        return {"matrix": matrix.astype(np.float32), "cosine": best[size]}

    def held_out(self, folds: np.ndarray) -> np.ndarray:
        """Each pair's log-odds, by a matrix that was fitted without its fold."""
        return np.choose(folds, [self.log_odds(**self.fit(folds != n)) for n in range(FOLDS)])
