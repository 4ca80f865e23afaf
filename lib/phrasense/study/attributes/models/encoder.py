"""The `encoder` model: a sentence encoder's cosines, and regression on the training phrases."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from phrasense.attributes.scores import Scores, words_of
from phrasense.encoder.heads import fit_logistic
from phrasense.phrases.pairs import Pair
from phrasense.run.schemas.attributes import Attribute
from phrasense.study.attributes.evidence.embeddings import Embeddings
from phrasense.study.attributes.evidence.spelling import relatedness
from phrasense.study.attributes.experiment import Experiment
from phrasense.study.attributes.model import AttributeModel, Training
from phrasense.study.attributes.models import distributional
from phrasense.study.attributes.training import label_matrix, pairs_of
from phrasense.words.weighting import shares, softmax, unit

_LEARNT_FEATURES = 5


class Settings(NamedTuple):
    """Chosen on HeiPLAS's development phrases, with Wikipedia and all-mpnet-base-v2."""

    zero_shot: tuple[float, ...] = 8, 12, 0.5  # the adjective's cosine, the phrase's, the corpus
    definition_weight: float = 2  # of an attribute's definition, beside 1 for its name
    kernel_width: float = 2
    ridge: float = 0.4
    penalty: float = 0.1  # draws the learnt weights towards the zero-shot ones
    stem_likeness: tuple[float, float] = 0.7, 0.9  # where spelling starts to count, and in full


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

    Without training phrases it is the zero-shot model.
    """

    def __init__(
        self,
        settings: Settings,
        embeddings: Embeddings,
        corpus: distributional.Distributional | None,
        attributes: Sequence[Attribute],
        training: Training,
    ) -> None:
        self._embeddings, self._corpus, self._settings = embeddings, corpus, settings
        self._attributes = embeddings.attributes(attributes, settings.definition_weight)
        self._centred = unit(self._attributes - self._attributes.mean(axis=0))
        self._labels = label_matrix(training, [attribute["name"] for attribute in attributes])
        _, self._training = self._encode(pairs_of(training))

        zero_shot = self._zero_shot(self._training)
        errors = self._labels - softmax(np.tensordot(settings.zero_shot, zero_shot, 1))
        kernel = _kernel(self._training, self._training, settings.kernel_width)
        self._ridge = Ridge(kernel, np.hstack([self._labels, errors]), settings.ridge)
        stems = self._stems(self._training)
        np.fill_diagonal(stems, 0)
        features = np.concatenate([zero_shot, self._learnt(self._ridge.left_out, stems)])
        # Leaving out an attribute's only phrase would teach that unseen attributes are likeliest.
        usable = self._labels @ (self._labels.sum(axis=0) > 1) > 0
        prior = np.append(settings.zero_shot, np.zeros(_LEARNT_FEATURES))
        inputs = np.moveaxis(features[:, usable], 0, -1).astype(float)
        targets, variance = shares(self._labels[usable]), 1 / settings.penalty
        self._weights = prior + fit_logistic(inputs, targets, variance, inputs @ prior)

    def __call__(self, pairs: Sequence[Pair]) -> Scores:
        alone, whole = map(self._logits, self._encode(pairs))
        return Scores(softmax(whole), softmax(alone), softmax(whole - alone))

    def _encode(self, pairs: Sequence[Pair]) -> tuple[_Encoded, _Encoded]:
        """The adjectives alone, and the whole phrases."""
        vectors = self._embeddings.adjectives(pairs)
        alone = _Encoded(
            words_of(pairs, "adjective"), vectors, vectors, self._evidence("adjective", pairs)
        )
        return alone, alone._replace(
            phrases=self._embeddings.phrases(pairs),
            corpus=alone.corpus + self._evidence("noun", pairs),
        )

    def _evidence(self, role: str, pairs: Sequence[Pair]) -> np.ndarray:
        if self._corpus:
            return self._corpus.evidence(role, pairs)
        return np.zeros((len(pairs), len(self._attributes)))

    def _logits(self, encoded: _Encoded) -> np.ndarray:
        regressed = (
            _kernel(encoded, self._training, self._settings.kernel_width) @ self._ridge.coefficients
        )
        learnt = self._learnt(regressed, self._stems(encoded))
        return np.tensordot(self._weights, np.concatenate([self._zero_shot(encoded), learnt]), 1)

    def _zero_shot(self, encoded: _Encoded) -> np.ndarray:
        cosines = [part @ self._attributes.T for part in (encoded.adjectives, encoded.phrases)]
        return np.stack([*cosines, encoded.corpus])

    def _stems(self, encoded: _Encoded) -> np.ndarray:
        """How surely each adjective shares its stem with each training phrase's: 2 if the same."""
        theirs = self._training.words
        related = relatedness(
            encoded.words, [[word] for word in theirs], *self._settings.stem_likeness
        )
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


def build(settings: Settings, experiment: Experiment, training: Training) -> EncoderModel:
    corpus = distributional.load(distributional.SETTINGS, experiment)
    return EncoderModel(settings, experiment.embeddings, corpus, experiment.attributes, training)


ZERO_SHOT = AttributeModel(
    name="encoder_zero_shot",
    kind="encoder",
    description="A pretrained sentence encoder, compared with each attribute's name and "
    "definition, with the corpus's evidence.",
    inputs=("embeddings", *distributional.WHOLE.inputs),
    settings=Settings(),
    rank=30,
    build=build,
)
TRAINED = replace(
    ZERO_SHOT,
    name="encoder",
    description="The encoder trained on the development phrases, and scored by cross-validation.",
    rank=40,
    trained=True,
    untrained=ZERO_SHOT.name,
)
MODELS = [ZERO_SHOT, TRAINED]
