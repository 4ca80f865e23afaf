"""Choose the model that answers a query: the shipped one, or one that a run has trained."""

from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from phrasense.attributes.inventory import BUILT_IN, InventoryEntry, describe, read_inventory
from phrasense.attributes.readings.model import READINGS, scorer
from phrasense.attributes.scores import Scorer, Scores
from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.run import layout
from phrasense.run.folder import Run

if TYPE_CHECKING:
    from phrasense.attributes.learning import Label


class Answerer(NamedTuple):
    """A model, and the attributes that it scores. They are `own` unless they are WordNet's.

    `labels` are the phrases of a run's gold set that it has yet to learn from. A model that gives
    no chances has to `decide` which attributes are selected, and how likely the best is right.
    `counted` is the kind of corpus evidence that explains its answers.
    """

    model: str
    attributes: Sequence[InventoryEntry]
    score: Scorer
    own: bool = False
    labels: Sequence["Label"] = ()
    decide: Callable[[Scores], tuple[np.ndarray, np.ndarray]] | None = None
    counted: str = "path"
    with_encoder: bool = False


def answerer(
    run: Run, model: str | None, inventory: StrPath | None, labels: StrPath | None
) -> Answerer:
    stored = run.attribute_models
    default = next((row for row in stored.values() if row["default"]), None)
    model = (model or (default["model"] if default and not inventory else READINGS)).lower()
    if model != READINGS and inventory and model in stored:
        raise PhrasenseError(
            f"Only {READINGS} takes an inventory without a rerun. For {model}, set "
            "attributes.inventory in the config and run again."
        )
    if not run.is_finished:
        inventory = inventory or run.choices.inventory
    if not (labels or inventory and run.is_finished):  # a run's labels are for its own attributes
        recorded = default and default["labels"] and run.folder / default["labels"]
        labels = run.choices.attribute_labels or recorded or None

    is_off = run.choices.encoder_is_off or (READINGS in stored and not stored[READINGS]["encoder"])
    with_encoder = (model == READINGS or bool(labels)) and not is_off
    has_own_gold = default is not None and default["gold"] != layout.WORDNET_GOLD
    if model != READINGS or (has_own_gold and not inventory):
        study = import_module("phrasense.study.attributes.queries")
        found: Answerer = study.trained_model(run, model, with_encoder)
    else:
        found = _shipped(inventory, with_encoder)
    found = found._replace(with_encoder=with_encoder)
    return _corrected(found, labels) if labels or found.labels else found


def _corrected(found: Answerer, labels: StrPath | None) -> Answerer:
    from phrasense.attributes.learning import corrected  # few callers have labels
    from phrasense.attributes.user_items import read_labels

    names = [each.name for each in found.attributes]
    given = read_labels(labels, names) if labels else []
    relabelled = {label.pair for label in given}
    known = [label for label in found.labels if label.pair not in relabelled]
    score = corrected(found.score, known + given, names, found.own, found.with_encoder)
    return found._replace(score=score, labels=())


def _shipped(inventory: StrPath | None, with_encoder: bool) -> Answerer:
    own = list(read_inventory(Path(inventory).expanduser()).values()) if inventory else None
    attributes = own or describe(read_inventory(BUILT_IN))
    score = scorer([each.name for each in attributes], own, with_encoder)
    return Answerer(READINGS, attributes, score, own=bool(own))
