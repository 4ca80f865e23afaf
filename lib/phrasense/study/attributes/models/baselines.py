"""The trivial answers that every model has to beat."""

from collections.abc import Sequence

import numpy as np

from phrasense.attributes.scores import Scorer, Scores, words_of
from phrasense.run.layout import SEMCOR_GOLD
from phrasense.run.schemas.attributes import GOLD_PHRASES
from phrasense.study.attributes.evidence.spelling import likeness, terms_of
from phrasense.study.attributes.experiment import Experiment
from phrasense.study.attributes.model import AttributeModel, Training
from phrasense.study.attributes.training import label_matrix, pairs_of, restricted


def majority(settings: None, experiment: Experiment, training: Training) -> Scorer:
    """Counted on the development phrases, or on all if there are none."""
    known = [each for each in experiment.phrases if each["split"] == "development"]
    counts = label_matrix(known or experiment.phrases, experiment.names).sum(axis=0)
    return lambda pairs: Scores.without_noun(np.tile(counts, (len(pairs), 1)))


def commonest_label(settings: None, experiment: Experiment, training: Training) -> Scorer:
    return commonest_of(training, experiment.names)


def commonest_of(training: Training, names: Sequence[str]) -> Scorer:
    """The adjective's commonest label. The commonest of all breaks ties, and serves for others."""
    labels = label_matrix(training, names)
    overall = labels.sum(axis=0) / (labels.sum() + 1)
    own: dict[str, np.ndarray] = {}
    for pair, row in zip(pairs_of(training), labels, strict=True):
        own[pair.adjective] = own.get(pair.adjective, overall) + row
    return lambda pairs: Scores.without_noun(
        np.array([own.get(p.adjective, overall) for p in pairs])
    )


def commonest_reading(settings: None, experiment: Experiment, training: Training) -> Scorer:
    uses = GOLD_PHRASES.rows(experiment.files["semcor_phrases"])
    development = [use for use in uses if use["split"] == "development"]
    return commonest_of(restricted(development, set(experiment.names)), experiment.names)


def spelling(settings: None, experiment: Experiment, training: Training) -> Scorer:
    names = terms_of(experiment.attributes)["names"]
    return lambda pairs: Scores.without_noun(
        likeness(words_of(pairs, "adjective"), names).toarray()
    )


MODELS = [
    AttributeModel(
        name="majority",
        kind="baseline",
        description="The commonest attribute, for every phrase.",
        rank=90,
        build=majority,
        answers_queries=False,
    ),
    AttributeModel(
        name="commonest_label",
        kind="baseline",
        description="The adjective's commonest attribute among the training phrases.",
        rank=91,
        build=commonest_label,
        trained=True,
    ),
    AttributeModel(
        name="commonest_reading",
        kind="baseline",
        description="The adjective's commonest attribute in SemCor's development documents.",
        inputs=("semcor_phrases",),
        rank=91,
        build=commonest_reading,
        answers_queries=False,
        only_on=SEMCOR_GOLD,
    ),
    AttributeModel(
        name="spelling",
        kind="baseline",
        description="The attribute that is spelt most like the adjective.",
        rank=92,
        build=spelling,
    ),
]
