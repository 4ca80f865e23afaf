"""Compositional LDA as a first stage, and further evidence added as log odds of a literal use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy.special import expit, softmax

from phrasense.idioms.model import IdiomModel, Material
from phrasense.idioms.posterior import kappa_of
from phrasense.idioms.senses.topics import seed_for
from phrasense.phrases.phrase import Phrase
from phrasense.run.schemas.idioms import Description
from phrasense.study.idioms.models import compositional_lda
from phrasense.study.idioms.subject_matter import Topics
from phrasense.words.contexts import context_weights
from phrasense.words.weighting import unit

_MAX_PEERS = 1_000
_DEPARTURES = {"determiner": 2.0, "number": 1.5, "name": 1.5, "modifier": 0.75, "passive": 0.75}
_DEPARTURES |= {"continued": 0.5, "quoted": -2.0}


@dataclass(frozen=True)
class Settings(compositional_lda.Settings):
    """Round numbers, chosen for all of the development tables at once. Most are log odds."""

    constant: float = -1.0
    # Evidence from the sentence.
    cohesion: float = 0.6  # the context resembles each of the phrase's words
    word_contexts: float = 4.0  # its words are those that stand near the phrase's words
    concreteness: float = 3.0  # it is more concrete than the words' usual contexts
    departures: Mapping[str, float] = field(default_factory=_DEPARTURES.copy)
    # Evidence from the phrase's uses in the corpus.
    lda_kappa: float = 1.0
    log_rate: float = 0.3
    rates_a_million: tuple[float, float] = 0.05, 10  # rarer or commoner than this adds nothing
    mentioned: float = -3.0  # the share of uses that are quoted or capitalised
    # How contexts are read.
    unrelated_share: float = 0.7  # of context words, which have nothing to do with the phrase
    smoothing_mass: float = 3_000
    # How strongly two uses count as alike.
    same_topic: float = 8.0
    same_neighbour: float = 1.5


class UseEvidence(NamedTuple):
    """For each use its log odds, and a vector whose products say how alike two uses are."""

    log_odds: np.ndarray
    likeness: np.ndarray


class Cues:
    def __init__(self, settings: Settings, material: Material) -> None:
        self._settings, self._vocabulary = settings, material.context_words
        self._topics = Topics(material.context_words, material.background)
        self._millions = max(material.background["corpus_tokens"][0].as_py(), 1) / 1e6

    def prior_log_odds(self, corpus: pa.Table, lda_kappa: float) -> float:
        """Idioms are rarer than literal phrases, and more often quoted or made into titles."""
        frequency = corpus["frequency"][0].as_py() if len(corpus) else 0
        settings = self._settings
        least, most = settings.rates_a_million
        rate = min(least + frequency / self._millions, most)
        mentions = sum(bool({"quoted", "name"} & set(d)) for d in corpus["departures"].to_pylist())
        return (
            settings.constant
            + settings.lda_kappa * (lda_kappa - 0.5)
            + settings.log_rate * np.log(rate)
            + settings.mentioned * mentions / (len(corpus) + 2)
        )

    def evidence(self, usages: pa.Table, words: Sequence[str], counts: np.ndarray) -> UseEvidence:
        """`counts` has a row for each of `words`: how often each context word stands near it."""
        settings = self._settings
        frequencies, concreteness = self._vocabulary.frequencies, self._vocabulary.concreteness
        weights = context_weights(usages["context"], len(frequencies))
        topics, lengths = unit(weights @ self._topics.vectors), weights.sum(axis=1) + 1
        totals = counts.sum(axis=1, keepdims=True)
        mass, background = settings.smoothing_mass, settings.unrelated_share
        smoothed = (counts + mass * frequencies) / (totals + mass)
        odds = background + (1 - background) * smoothed.mean(axis=0) / frequencies
        usual_concreteness = (counts / totals @ concreteness).mean()
        form = [
            sum(map(settings.departures.__getitem__, d)) for d in usages["departures"].to_pylist()
        ]
        log_odds = (
            settings.cohesion * self._topics.cohesion(topics, self._meanings(words, counts))
            + settings.word_contexts * (weights @ np.log(odds)) / lengths
            + settings.concreteness * (weights @ concreteness / lengths - usual_concreteness)
            + form
        )
        return UseEvidence(log_odds, np.sqrt(settings.same_topic) * topics)

    def _meanings(self, words: Sequence[str], counts: np.ndarray) -> np.ndarray:
        numbers = self._vocabulary.numbers(words)
        meanings = unit(counts.astype(np.float32) @ self._topics.vectors)
        meanings[numbers >= 0] += self._vocabulary.vectors[numbers[numbers >= 0]]
        return meanings


def shared(evidence: UseEvidence, usages: pa.Table, same_neighbour: float) -> np.ndarray:
    """Add to each use's log odds those of its peers: uses of like topic or adjacent words.

    Few peers say little, so the use itself stands in for them in part: otherwise two uses would
    each get the sum of both, and tie. Half of the mean is taken off again, since every use's peers
    repeat the phrase's own bias.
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
        alike += same_neighbour * sum(side[rows, None] == side[peers] for side in sides)
        alike[rows[:, None] == peers] = -np.inf
        of_peers[rows] = softmax(alike, axis=1) @ log_odds[peers]
    trust = (size - 1) / (size + 1)
    return (2 - trust) * log_odds + trust * of_peers - log_odds.mean() / 2


class Extended(compositional_lda.CompositionalLDA):
    def __init__(self, model: IdiomModel, material: Material) -> None:
        super().__init__(model, material, means_only=True)

    @cached_property
    def _cues(self) -> Cues:
        return Cues(self._model.settings, self._material)

    def _in_corpus(self, phrase: Phrase, corpus: pa.Table) -> tuple[np.ndarray, Description]:
        literal = self._corpus_chances(phrase, corpus)
        return literal, kappa_of(literal, seed_for(phrase.text, self._material.seed))

    def _corpus_chances(self, phrase: Phrase, corpus: pa.Table) -> np.ndarray:
        return self._chances(self._evidence(phrase, corpus, corpus), corpus)

    def _given(self, phrase: Phrase, corpus: pa.Table, given: pa.Table) -> np.ndarray:
        return self._chances(self._evidence(phrase, corpus, given), given)

    def _evidence(self, phrase: Phrase, corpus: pa.Table, usages: pa.Table) -> UseEvidence:
        kappa = self._sample_corpus(phrase)[1].kappa.mean() if len(corpus) else 0.5
        counts = np.array([self._senses.counts(word).sum(axis=0) for word in phrase.words])
        found = self._cues.evidence(usages, phrase.words, counts)
        return found._replace(log_odds=found.log_odds + self._cues.prior_log_odds(corpus, kappa))

    def _chances(self, evidence: UseEvidence, usages: pa.Table) -> np.ndarray:
        return expit(shared(evidence, usages, self._model.settings.same_neighbour))


MODELS = [
    IdiomModel(
        name="compositional_lda_extended",
        kind="corpus",
        description="compositional_lda with further evidence from the phrase and its context.",
        settings=Settings(),
        rank=30,
        build=Extended,
    )
]
