"""The evidence that the extended model adds to Compositional LDA, as log odds of a literal use.

The weights are round numbers, the same for every phrase and corpus. docs/idioms.md says on which
data they were chosen.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from scipy import sparse
from scipy.special import softmax

from phrasense.words.context_words import Vocabulary, unit
from phrasense.words.contexts import context_weights

_BASE = -1.0
# Of the sentence.
_COHESION, _WORD_CONTEXTS, _CONCRETENESS = 0.6, 4.0, 3.0
_DEPARTURES = {
    "determiner": 2.0,
    "number": 1.5,
    "name": 1.5,
    "modifier": 0.75,
    "passive": 0.75,
    "continued": 0.5,
    "quoted": -2.0,
}
# Of the phrase in the corpus.
_LDA_KAPPA, _LOG_RATE, _MENTIONED = 1.0, 0.3, -3.0
_RATES_A_MILLION = (0.05, 10)

# Even around a literal use, most words have nothing to do with the phrase.
_BACKGROUND_SHARE = 0.7
_SMOOTHING_MASS = 3_000
# Words commoner than this say little about a context (Arora et al. 2017).
_COMMON = 1e-3
_SAME_TOPIC, _SAME_NEIGHBOUR = 8.0, 1.5
_MAX_PEERS = 1_000


@dataclass(frozen=True)
class Evidence:
    """For each use its log odds, and a vector whose products say how alike two uses are."""

    log_odds: np.ndarray
    likeness: np.ndarray


class Cues:
    def __init__(self, vocabulary: Vocabulary, background: pa.Table) -> None:
        self._vocabulary, frequencies = vocabulary, vocabulary.frequencies
        centred = vocabulary.vectors - frequencies @ vocabulary.vectors
        self._vectors = (centred * (_COMMON / (_COMMON + frequencies))[:, None]).astype(np.float32)
        self._millions = max(background["corpus_tokens"][0].as_py(), 1) / 1e6
        contexts = background["contexts"][0].values
        self._background = self._topics(context_weights(contexts, len(frequencies)))

    def _topics(self, weights: sparse.csr_array) -> np.ndarray:
        return unit(weights @ self._vectors)

    def prior_log_odds(self, corpus: pa.Table, lda_kappa: float) -> float:
        """Idioms are rarer than literal phrases, and more often quoted or made into titles."""
        frequency = corpus["frequency"][0].as_py() if len(corpus) else 0
        least, most = _RATES_A_MILLION
        rate = min(least + frequency / self._millions, most)
        mentions = sum(bool({"quoted", "name"} & set(d)) for d in corpus["departures"].to_pylist())
        return (
            _BASE
            + _LDA_KAPPA * (lda_kappa - 0.5)
            + _LOG_RATE * np.log(rate)
            + _MENTIONED * mentions / (len(corpus) + 2)
        )

    def evidence(self, usages: pa.Table, words: Sequence[str], counts: np.ndarray) -> Evidence:
        """`counts` is the phrase's words × how often each context word stands near them."""
        frequencies, concreteness = self._vocabulary.frequencies, self._vocabulary.concreteness
        weights = context_weights(usages["context"], len(frequencies))
        topics, lengths = self._topics(weights), weights.sum(axis=1) + 1
        totals = counts.sum(axis=1, keepdims=True)
        smoothed = (counts + _SMOOTHING_MASS * frequencies) / (totals + _SMOOTHING_MASS)
        odds = _BACKGROUND_SHARE + (1 - _BACKGROUND_SHARE) * smoothed.mean(axis=0) / frequencies
        usual_concreteness = (counts / totals @ concreteness).mean()
        form = [sum(map(_DEPARTURES.__getitem__, d)) for d in usages["departures"].to_pylist()]
        log_odds = (
            _COHESION * self._weakest_cohesion(topics, words, counts)
            + _WORD_CONTEXTS * (weights @ np.log(odds)) / lengths
            + _CONCRETENESS * (weights @ concreteness / lengths - usual_concreteness)
            + form
        )
        return Evidence(log_odds, np.sqrt(_SAME_TOPIC) * topics)

    def _weakest_cohesion(
        self, topics: np.ndarray, words: Sequence[str], counts: np.ndarray
    ) -> np.ndarray:
        """How far a context is more like a word than the background is, for the least like word."""
        numbers = self._vocabulary.numbers(words)
        meanings = unit(counts.astype(np.float32) @ self._vectors)
        meanings[numbers >= 0] += self._vocabulary.vectors[numbers[numbers >= 0]]
        usual = self._background @ meanings.T
        return ((topics @ meanings.T - usual.mean(axis=0)) / (usual.std(axis=0) + 1e-6)).min(axis=1)


def shared(evidence: Evidence, usages: pa.Table) -> np.ndarray:
    """Add to each use's log odds those of its peers: uses of like topic or adjacent words.

    Half of the mean is taken off again, since every use's peers repeat the phrase's own bias.
    """
    log_odds, size = evidence.log_odds, len(usages)
    if size < 2:
        return 1.5 * log_odds
    peers = np.arange(0, size, -(-size // _MAX_PEERS))
    sides = [
        np.unique(tokens, return_inverse=True)[1]
        for tokens in (
            [text.rpartition(" ")[2].lower() or "." for text in usages["before"].to_pylist()],
            [text.partition(" ")[0].lower() or "." for text in usages["after"].to_pylist()],
        )
    ]
    of_peers = np.empty(size)
    for rows in np.array_split(np.arange(size), -(-size // _MAX_PEERS)):
        alike = evidence.likeness[rows] @ evidence.likeness[peers].T
        alike += _SAME_NEIGHBOUR * sum(side[rows, None] == side[peers] for side in sides)
        alike[rows[:, None] == peers] = -np.inf
        of_peers[rows] = softmax(alike, axis=1) @ log_odds[peers]
    return log_odds + of_peers - log_odds.mean() / 2
