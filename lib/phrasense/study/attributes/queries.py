"""A run's own models, rebuilt from its published tables for a query that names one."""

from importlib.util import find_spec

import numpy as np

from phrasense.attributes.answering import Answerer
from phrasense.attributes.readings.model import READINGS, scorer
from phrasense.attributes.scores import Scorer, Scores
from phrasense.errors import PhrasenseError
from phrasense.files.locations import MINILM
from phrasense.run import layout
from phrasense.run.folder import Run
from phrasense.run.migrations import refuse_if_retired
from phrasense.run.schemas.attributes import VECTORS, GoldPhrase, QueryModel
from phrasense.study.attributes.calibration import Calibration
from phrasense.study.attributes.catalogue import MODELS, PAPER_MODELS, PHRASE_MODELS
from phrasense.study.attributes.evidence.vectors import WordVectors
from phrasense.study.attributes.experiment import Experiment
from phrasense.study.attributes.models.readings import stored_inventory
from phrasense.study.attributes.selection import select
from phrasense.study.attributes.training import labels_of, training_rows
from phrasense.words.weighting import shares


def trained_model(run: Run, model: str, with_encoder: bool) -> Answerer:
    stored = run.attribute_models
    if model != READINGS and model not in stored:
        raise _absence(model, stored)
    default = next(row for row in stored.values() if row["default"])
    experiment = Experiment.stored(run.tables, default, with_encoder)
    own = stored_inventory(experiment)
    if model == READINGS:
        score, labels = scorer(experiment.names, own, with_encoder), _training(experiment)
        return Answerer(model, experiment.entries, score, bool(own), labels_of(labels))
    setting = stored[model]

    def decide(scores: Scores) -> tuple[np.ndarray, np.ndarray]:
        calibration = Calibration(setting["slope"], setting["intercept"])
        selected = select(scores.phrase, setting["selection"], setting["entropy_selection"])
        return selected, calibration.confidence(shares(scores.phrase).max(axis=1))

    counted = PAPER_MODELS[model].counted if model in PAPER_MODELS else "path"
    score = _scorer(run, setting, experiment)
    return Answerer(model, experiment.entries, score, bool(own), (), decide, counted)


def _absence(model: str, stored: dict[str, QueryModel]) -> PhrasenseError:
    refuse_if_retired("attributes", model)
    fix = ""
    if model in MODELS and not stored:
        fix = " It needs a run: run the workflow first, or name a run's folder."
    elif model in PHRASE_MODELS and PHRASE_MODELS[model].needs_encoder:
        fix = " For it, set encoder.model in the config and run again."
    names = ", ".join(sorted({*stored, READINGS}))
    place = "run" if stored else "folder"
    return PhrasenseError(f"This {place} has no model {model}.{fix} Its models are {names}.")


def _training(experiment: Experiment) -> list[GoldPhrase]:
    return [experiment.phrases[row] for row in training_rows(experiment.phrases)]


def _scorer(run: Run, setting: QueryModel, experiment: Experiment) -> Scorer:
    if setting["model"] in PAPER_MODELS:
        path = run.path(layout.vectors_of(setting["topics"]), **setting)
        vectors = WordVectors(VECTORS.read(path), len(experiment.names))
        return lambda pairs: vectors.compose(pairs, str(setting["composition"]))
    model = PHRASE_MODELS[setting["model"]]
    needs_extra = model.needs_encoder and setting["encoder"] != MINILM
    if needs_extra and not find_spec("sentence_transformers"):
        raise PhrasenseError(
            f"The model {model.name} needs pip install 'phrasense[encoder]'. "
            f"Install that, or ask for another model, such as {READINGS}."
        )
    return model.build(model.settings, experiment, _training(experiment) if model.trained else [])
