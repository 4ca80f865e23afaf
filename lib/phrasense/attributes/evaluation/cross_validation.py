"""Apply the models that aren't the paper's to gold phrases that they were not trained on."""

from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa

from phrasense.attributes.evaluation.predictions import prediction_table
from phrasense.attributes.experiment import StoredExperiment
from phrasense.attributes.model_names import ABLATIONS, BASELINES, TRAINED
from phrasense.attributes.selection import SELECTIONS
from phrasense.attributes.training import folds, training_rows, words_of


def held_out_predictions(
    experiment: StoredExperiment, models: Sequence[str], suppress: str
) -> Iterator[pa.Table]:
    """PREDICTIONS tables. With nothing to train on, `encoder` is the only trained model left."""
    if not experiment.phrases:
        return
    for name in models:
        if name in TRAINED - {"encoder"} and not training_rows(experiment.phrases):
            continue
        setting = {"gold": experiment.gold, "subset": experiment.subset, "model": name}
        selections = ("mpc",) if name in BASELINES or name in ABLATIONS else SELECTIONS
        scores = _held_out_scores(experiment, name)
        yield prediction_table(
            setting, experiment.phrases, experiment.names, scores, selections, suppress
        )


def _held_out_scores(experiment: StoredExperiment, name: str) -> np.ndarray:
    phrases = experiment.phrase_lemmas
    if name not in TRAINED:
        return experiment.model(name, [])(*words_of(phrases)).phrase
    scores = np.zeros((len(phrases), len(experiment.names)))
    for training, held_out in folds(phrases):
        model = experiment.model(name, [phrases[row] for row in training])
        scores[held_out] = model(*words_of([phrases[row] for row in held_out])).phrase
    return scores
