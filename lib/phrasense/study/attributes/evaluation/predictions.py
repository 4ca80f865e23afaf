"""Apply models to a gold set's phrases."""

from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa

from phrasense.attributes.selection import ranking
from phrasense.run.schemas.attributes import PREDICTIONS, GoldPhrase, SeededSetup
from phrasense.study.attributes.evidence.vectors import COMPOSITIONS, WordVectors
from phrasense.study.attributes.experiment import Experiment
from phrasense.study.attributes.model import AttributeModel
from phrasense.study.attributes.selection import SELECTIONS, select
from phrasense.study.attributes.training import folds, pairs_of, training_rows
from phrasense.words.weighting import shares

RANKS_KEPT = 5


def prediction_table(
    setting: SeededSetup,
    phrases: Sequence[GoldPhrase],
    names: Sequence[str],
    scores: np.ndarray,
    selections: Sequence[str] = ("mpc",),
    suppress: str = "largest",
) -> pa.Table:
    """A PREDICTIONS table from scores, phrases by `names`. Zeros are not ranked."""
    rankings = [
        {"ranking": [names[column] for column in best if row[column] > 0], "share": row[best[0]]}
        for row, best in zip(shares(scores), ranking(scores)[:, :RANKS_KEPT], strict=True)
    ]
    return PREDICTIONS.table(
        {
            **setting,
            **phrase,
            **ranked,
            "selection": selection,
            "selected": [names[column] for column in np.flatnonzero(mask).tolist()],
        }
        for selection in selections
        for phrase, mask, ranked in zip(
            phrases, select(scores, selection, suppress), rankings, strict=True
        )
    )


def vector_predictions(
    setting: SeededSetup, table: pa.Table, experiment: Experiment, suppress: str
) -> Iterator[pa.Table]:
    """A VECTORS table's predictions, for each composition and selection."""
    phrases, names = experiment.phrases, experiment.names
    vectors, pairs = WordVectors(table, len(names)), pairs_of(phrases)
    for composition in COMPOSITIONS:
        scores = vectors.compose(pairs, composition).phrase
        here = setting | {"composition": composition}
        yield prediction_table(here, phrases, names, scores, SELECTIONS, suppress)


def held_out_predictions(
    setting: SeededSetup, models: Sequence[AttributeModel], experiment: Experiment, suppress: str
) -> Iterator[pa.Table]:
    """Each model's predictions for phrases that it was not trained on."""
    phrases = experiment.phrases
    for model in models if phrases else ():
        if model.trained and not (model.untrained or training_rows(phrases)):
            continue
        scores = np.zeros((len(phrases), len(experiment.names)))
        for training, held_out in folds(phrases) if model.trained else [([], range(len(phrases)))]:
            score = model.build(model.settings, experiment, [phrases[row] for row in training])
            scores[held_out] = score(pairs_of([phrases[row] for row in held_out])).phrase
        selections = ("mpc",) if model.kind == "baseline" else SELECTIONS
        here = setting | {"model": model.name}
        yield prediction_table(here, phrases, experiment.names, scores, selections, suppress)
