"""Build the model that answers a query: from a run, or from what is shipped."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from phrasense.attributes import learning
from phrasense.attributes.inventory import BUILT_IN, InventoryEntry, describe, read_inventory
from phrasense.attributes.scores import Scorer
from phrasense.attributes.user_items import read_labels
from phrasense.encoder import MINILM
from phrasense.encoder.files import has_minilm
from phrasense.errors import PhrasenseError
from phrasense.run import layout
from phrasense.run.folder import Run
from phrasense.run.schemas.attributes import QUERY_MODELS, VECTORS, GoldPhrase, QueryModel
from phrasense.study.attributes.catalogue import MODELS, PAPER_MODELS, PHRASE_MODELS
from phrasense.study.attributes.evidence.vectors import WordVectors
from phrasense.study.attributes.experiment import Experiment
from phrasense.study.attributes.models import readings
from phrasense.study.attributes.models.readings import READINGS
from phrasense.study.attributes.training import training_rows


class Answerer(NamedTuple):
    """`setting` has a released model's selection and calibration; `readings` needs neither."""

    model: str
    attributes: Sequence[InventoryEntry]
    score: Scorer
    setting: QueryModel | None = None


def answerer(
    run: Run, model: str | None, inventory: Path | str | None, labels: Path | str | None
) -> Answerer:
    stored = {row["model"]: row for row in _stored_models(run)}
    default = next((row for row in stored.values() if row["default"]), None)
    if model is None:
        model = default["model"] if default and not inventory else READINGS.name
    if (model := model.lower()) != READINGS.name:
        _check_stored(model, stored, has_inventory=bool(inventory))
    if not run.is_finished:
        inventory = inventory or run.choices.inventory
    if not (labels or inventory and run.is_finished):  # a run's labels are for its own attributes
        recorded = default and default["labels"] and run.folder / default["labels"]
        labels = run.choices.attribute_labels or recorded or None

    uses_encoder = (model == READINGS.name or bool(labels)) and _may_encode(run, stored)
    experiment = Experiment.stored(run.tables, default, uses_encoder) if default else None
    own = list(read_inventory(Path(inventory).expanduser()).values()) if inventory else None
    known: list[learning.Label] = []
    if own or not experiment or (model == READINGS.name and not experiment.is_users):
        attributes = own or describe(read_inventory(BUILT_IN))
    else:
        attributes, own = experiment.entries, readings.stored_inventory(experiment)
        known = learning.labels_of(_training(experiment)) if model == READINGS.name else []
    names = [each.name for each in attributes]

    if model != READINGS.name:
        assert experiment
        score = _stored_scorer(run.tables, stored[model], experiment)
    else:
        score = readings.scorer(names, own, uses_encoder)
    given = read_labels(labels, names) if labels else []
    relabelled = {label.pair for label in given}
    known = [label for label in known if label.pair not in relabelled]
    score = learning.taught(score, known + given, names, bool(own), uses_encoder)
    return Answerer(model, attributes, score, None if model == READINGS.name else stored[model])


def _stored_models(run: Run) -> list[QueryModel]:
    return QUERY_MODELS.rows(run.path(layout.QUERY_MODELS)) if run.is_finished else []


def _may_encode(run: Run, stored: dict[str, QueryModel]) -> bool:
    ran_without = READINGS.name in stored and not stored[READINGS.name]["encoder"]
    return not (ran_without or run.choices.encoder_is_off) and has_minilm()


def _check_stored(model: str, stored: dict[str, QueryModel], has_inventory: bool) -> None:
    if model in stored and has_inventory:
        raise PhrasenseError(
            f"Only {READINGS.name} takes an inventory without a rerun. For {model}, set "
            "attributes.inventory in the config and run again."
        )
    if model not in stored:
        fix = ""
        if model in MODELS and not stored:
            fix = " It needs a run: run the workflow first, or name a run's folder."
        elif model in PHRASE_MODELS and PHRASE_MODELS[model].needs_encoder:
            fix = " For it, set encoder.model in the config and run again."
        names = ", ".join(sorted({*stored, READINGS.name}))
        place = "run" if stored else "folder"
        raise PhrasenseError(f"This {place} has no model {model}.{fix} Its models are {names}.")


def _training(experiment: Experiment) -> list[GoldPhrase]:
    return [experiment.phrases[row] for row in training_rows(experiment.phrases)]


def _stored_scorer(tables: Path, setting: QueryModel, experiment: Experiment) -> Scorer:
    if setting["model"] in PAPER_MODELS:
        path = layout.locate(tables, layout.vectors_of(setting["topics"]), **setting)
        vectors = WordVectors(VECTORS.read(path), len(experiment.names))
        return lambda pairs: vectors.compose(pairs, str(setting["composition"]))
    model = PHRASE_MODELS[setting["model"]]
    needs_extra = model.needs_encoder and setting["encoder"] != MINILM
    if needs_extra and not find_spec("sentence_transformers"):
        raise PhrasenseError(
            f"The model {model.name} needs pip install 'phrasense[encoder]'. "
            f"Install that, or ask for another model, such as {READINGS.name}."
        )
    return model.build(model.settings, experiment, _training(experiment) if model.trained else [])
