"""The `encoder` model, and the plain kernel ridge regression that it has to beat."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from phrasense.artifacts import Row
from phrasense.attributes.evidence.embeddings import Embeddings
from phrasense.attributes.evidence.spelling import relatedness
from phrasense.attributes.models.distributional import Distributional
from phrasense.attributes.scores import Model, Scores
from phrasense.attributes.training import fit_weights, label_matrix, words_of
from phrasense.words.weighting import softmax, unit_rows

# For the adjective's cosine, the phrase's cosine, and the corpus's evidence.
ZERO_SHOT_WEIGHTS = np.array([8, 12, 0.5])
_LEARNT_FEATURES = 5
_PENALTY = 0.1
_KERNEL_WIDTH = 2
_RIDGE = 0.4
_STEM_LIKENESS = 0.7, 0.9
# The reference's own best settings. The scale only turns its scores into shares.
_REFERENCE_WIDTH, _REFERENCE_RIDGE, _REFERENCE_SCALE = 4, 0.3, 15


class _Encoded(NamedTuple):
    words: Sequence[str]
    adjectives: np.ndarray
    phrases: np.ndarray
    corpus: np.ndarray


def _kernel(first: _Encoded, second: _Encoded, width: float) -> np.ndarray:
    """The RBF kernel on the adjective's and the phrase's unit vectors, joined end to end."""
    cosine = (first.adjectives @ second.adjectives.T + first.phrases @ second.phrases.T) / 2
    return np.exp(width * (cosine - 1), dtype=float)


class Ridge:
    """Kernel ridge regression, with each training item's prediction by all the others."""

    def __init__(self, kernel: np.ndarray, targets: np.ndarray, ridge: float) -> None:
        inverse = np.linalg.inv(kernel + ridge * np.eye(len(kernel)))
        self.coefficients = inverse @ targets
        self.left_out = targets - self.coefficients / np.diag(inverse)[:, None]


class EncoderModel:
    """Zero-shot evidence, and what the training phrases add to it, weighted by regression.

    Without training phrases it is the zero-shot model. Without `use_noun`, the adjective stands
    in for the phrase, in training too.
    """

    def __init__(
        self,
        embeddings: Embeddings,
        corpus: Distributional | None,
        attributes: Sequence[Row],
        training: Sequence[Row],
        use_noun: bool = True,
    ) -> None:
        self._embeddings, self._corpus, self._use_noun = embeddings, corpus, use_noun
        self._attributes = embeddings.attributes(attributes)
        self._centred = unit_rows(self._attributes - self._attributes.mean(axis=0))
        self._labels = label_matrix(training, [attribute["name"] for attribute in attributes])
        _, self._training = self._encode(*words_of(training))

        zero_shot = self._zero_shot(self._training)
        errors = self._labels - softmax(np.tensordot(ZERO_SHOT_WEIGHTS, zero_shot, 1))
        kernel = _kernel(self._training, self._training, _KERNEL_WIDTH)
        self._ridge = Ridge(kernel, np.hstack([self._labels, errors]), _RIDGE)
        stems = self._stems(self._training)
        np.fill_diagonal(stems, 0)
        features = np.concatenate([zero_shot, self._learnt(self._ridge.left_out, stems)])
        # An attribute's only phrase, left out, would teach that attributes without phrases win.
        usable = self._labels @ (self._labels.sum(axis=0) > 1) > 0
        prior = np.append(ZERO_SHOT_WEIGHTS, np.zeros(_LEARNT_FEATURES))
        self._weights = fit_weights(features[:, usable], self._labels[usable], prior, _PENALTY)

    def __call__(self, adjectives: Sequence[str], nouns: Sequence[str]) -> Scores:
        alone, whole = map(self._logits, self._encode(adjectives, nouns))
        return Scores(softmax(whole), softmax(alone), softmax(whole - alone))

    def _encode(self, adjectives: Sequence[str], nouns: Sequence[str]) -> tuple[_Encoded, _Encoded]:
        """The adjectives alone, and the whole phrases."""
        vectors = self._embeddings.of(adjectives)
        alone = _Encoded(adjectives, vectors, vectors, self._evidence("adjective", adjectives))
        if not self._use_noun:
            return alone, alone
        return alone, alone._replace(
            phrases=self._embeddings.phrases(adjectives, nouns),
            corpus=alone.corpus + self._evidence("noun", nouns),
        )

    def _evidence(self, role: str, words: Sequence[str]) -> np.ndarray:
        if self._corpus:
            return self._corpus.evidence(role, words)
        return np.zeros((len(words), len(self._attributes)))

    def _logits(self, encoded: _Encoded) -> np.ndarray:
        regressed = _kernel(encoded, self._training, _KERNEL_WIDTH) @ self._ridge.coefficients
        learnt = self._learnt(regressed, self._stems(encoded))
        return np.tensordot(self._weights, np.concatenate([self._zero_shot(encoded), learnt]), 1)

    def _zero_shot(self, encoded: _Encoded) -> np.ndarray:
        cosines = [part @ self._attributes.T for part in (encoded.adjectives, encoded.phrases)]
        return np.stack([*cosines, encoded.corpus])

    def _stems(self, encoded: _Encoded) -> np.ndarray:
        """How surely each adjective shares its stem with each training phrase's: 2 if the same."""
        theirs = self._training.words
        related = relatedness(encoded.words, [[word] for word in theirs], *_STEM_LIKENESS)
        same = np.equal.outer(np.array(encoded.words, str), np.array(theirs, str))
        return np.where(same, 2, related.toarray())

    def _learnt(self, regressed: np.ndarray, stems: np.ndarray) -> np.ndarray:
        """Features that are near zero for an attribute of which training says nothing."""
        labels, errors = np.split(regressed, 2, axis=1)
        nearest = np.zeros(labels.shape)
        for phrase, attribute in zip(*np.nonzero(self._labels), strict=True):
            np.maximum(nearest[:, attribute], stems[:, phrase], out=nearest[:, attribute])
        # An example of WARMTH is also some evidence for TEMPERATURE.
        spread = [part @ self._centred @ self._centred.T for part in (labels, errors)]
        return np.stack([errors, *spread, np.minimum(nearest, 1), nearest == 2])


def kernel_ridge(
    embeddings: Embeddings, attributes: Sequence[Row], training: Sequence[Row]
) -> Model:
    """One-hot targets, plus half the adjective's cosine to the attribute's name."""

    def encoded(adjectives: Sequence[str], nouns: Sequence[str]) -> _Encoded:
        vectors = embeddings.of(adjectives), embeddings.phrases(adjectives, nouns)
        return _Encoded(adjectives, *vectors, np.empty(0))

    known, names = encoded(*words_of(training)), embeddings.names(attributes)
    labels = label_matrix(training, [attribute["name"] for attribute in attributes])
    ridge = Ridge(_kernel(known, known, _REFERENCE_WIDTH), labels, _REFERENCE_RIDGE)

    def model(adjectives: Sequence[str], nouns: Sequence[str]) -> Scores:
        asked = encoded(adjectives, nouns)
        regressed = _kernel(asked, known, _REFERENCE_WIDTH) @ ridge.coefficients
        scores = softmax(_REFERENCE_SCALE * (regressed + asked.adjectives @ names.T / 2))
        return Scores.without_noun(scores)

    return model
