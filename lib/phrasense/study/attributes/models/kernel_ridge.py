"""Plain kernel ridge regression on the encoder's vectors, which `encoder` has to beat."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from phrasense.attributes.scores import Scorer, Scores
from phrasense.phrases.pairs import Pair
from phrasense.study.attributes.experiment import Experiment
from phrasense.study.attributes.model import AttributeModel, Training
from phrasense.study.attributes.training import label_matrix, pairs_of
from phrasense.words.weighting import softmax


class Settings(NamedTuple):
    """The best for this model on HeiPLAS's development phrases."""

    gamma: float = 1
    ridge: float = 0.3
    name_weight: float = 0.5  # of the adjective's cosine to the attribute's name
    scale: float = 15  # only turns the scores into shares


def build(settings: Settings, experiment: Experiment, training: Training) -> Scorer:
    from sklearn.kernel_ridge import KernelRidge  # slow to import

    embeddings = experiment.embeddings
    names = embeddings.names(experiment.attributes)

    def encoded(pairs: Sequence[Pair]) -> np.ndarray:
        return np.hstack([embeddings.adjectives(pairs), embeddings.phrases(pairs)], dtype=float)

    regression = KernelRidge(settings.ridge, kernel="rbf", gamma=settings.gamma)
    if training:
        regression.fit(encoded(pairs_of(training)), label_matrix(training, experiment.names))

    def score(pairs: Sequence[Pair]) -> Scores:
        learnt = regression.predict(encoded(pairs)) if training else 0
        named = settings.name_weight * embeddings.adjectives(pairs) @ names.T
        return Scores.without_noun(softmax(settings.scale * (learnt + named)))

    return score


MODELS = [
    AttributeModel(
        name="kernel_ridge",
        kind="reference",
        description="Kernel ridge regression on the encoder's vectors, as a reference for encoder.",
        inputs=("embeddings",),
        settings=Settings(),
        rank=50,
        build=build,
        trained=True,
    )
]
