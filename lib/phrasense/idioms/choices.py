"""The classifier that a folder's run and config call for. Without them, little is imported."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from phrasense.errors import say_once
from phrasense.files import StrPath
from phrasense.idioms.classifier.judging import Classifier
from phrasense.idioms.lexicon import Entry
from phrasense.run.folder import Run

if TYPE_CHECKING:
    from phrasense.run.schemas.idioms import LabelledUse

WITH_ENCODER, WITHOUT_ENCODER = "sentence_classifier", "sentence_classifier_no_encoder"


def classifier_for(run: Run, labels: StrPath | None, entries: Iterable[Entry] = ()) -> Classifier:
    """For running text, which only the sentence classifiers can judge."""
    has_encoder = not encoder_is_off(run)
    model = WITH_ENCODER if has_encoder else WITHOUT_ENCODER
    if run.is_finished and run.record.models[-1] not in (model, WITH_ENCODER):
        say_once(f"{run.record.models[-1]} can't judge running text, so {model} does.")
    return Classifier(labels_for(run, labels), entries, has_encoder)


def encoder_is_off(run: Run) -> bool:
    """Whether the config turns it off, or the run was made without it. If so, it says so once."""
    models = run.record.models if run.is_finished else []
    is_off = run.choices.encoder_is_off or (
        WITHOUT_ENCODER in models and WITH_ENCODER not in models
    )
    if is_off:
        say_once("Without the encoder (encoder.model: none), idioms are judged less accurately.")
    return is_off


def labels_for(run: Run, given: StrPath | None) -> list["LabelledUse"]:
    """Those of the `given` table, or else of the config's."""
    configured = run.choices.idiom_labels or (run.record.labels if run.is_finished else None)
    if not (given or configured):
        return []
    from phrasense.idioms.user_tables import read_labels
    from phrasense.run.config.idioms import UsageGold

    table = UsageGold.in_folder(".", given and str(given)) or configured
    return read_labels(table) if table else []
