"""Apply models to a gold set's phrases."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa

from phrasense.artifacts import Row
from phrasense.attributes.evidence.vectors import COMPOSITIONS, WordVectors
from phrasense.attributes.selection import SELECTIONS, ranking, select
from phrasense.attributes.training import words_of
from phrasense.schemas.attributes import PREDICTIONS
from phrasense.words.weighting import shares

RANKS_KEPT = 5


def prediction_table(
    setting: Row,
    phrases: Sequence[Row],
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
    setting: Row,
    table: pa.Table,
    phrases: Sequence[Row],
    lemmas: Sequence[Row],
    names: Sequence[str],
    suppress: str,
) -> Iterator[pa.Table]:
    """A VECTORS table's predictions, for each composition and selection."""
    vectors = WordVectors(table, len(names))
    for composition in COMPOSITIONS:
        scores = vectors.compose(*words_of(lemmas), composition)
        here = setting | {"composition": composition}
        yield prediction_table(here, phrases, names, scores, SELECTIONS, suppress)


def majority_predictions(setting: Row, phrases: Sequence[Row], names: Sequence[str]) -> pa.Table:
    """The trivial baseline: the commonest attributes of the development phrases, or of all."""
    known = [phrase for phrase in phrases if phrase["split"] == "development"] or phrases
    frequency = Counter(name for phrase in known for name in phrase["attributes"])
    scores = np.tile([frequency[name] for name in names], (len(phrases), 1))
    return prediction_table(setting | {"model": "majority"}, phrases, names, scores)
