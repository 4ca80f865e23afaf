"""Apply models to a gold set's phrases."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pyarrow as pa

from phrasense.artifacts import Row
from phrasense.attributes.selection import entropy_selection, most_prominent, ranking
from phrasense.attributes.vectors import COMPOSITIONS, WordVectors
from phrasense.schemas.attributes import PREDICTIONS

RANKS_KEPT = 5


def prediction_table(
    setting: Row,
    phrases: Sequence[Row],
    names: Sequence[str],
    scores: np.ndarray,
    selections: Mapping[str, np.ndarray],
) -> pa.Table:
    """A PREDICTIONS table from scores and masks, phrases by `names`. Zeros are not ranked."""
    rankings = [
        [names[column] for column in best if row[column] > 0]
        for row, best in zip(scores, ranking(scores)[:, :RANKS_KEPT], strict=True)
    ]
    return PREDICTIONS.table(
        {
            **setting,
            **phrase,
            "selection": selection,
            "selected": [names[column] for column in np.flatnonzero(mask)],
            "ranking": ranked,
        }
        for selection, masks in selections.items()
        for phrase, mask, ranked in zip(phrases, masks, rankings, strict=True)
    )


def vector_predictions(
    setting: Row, table: pa.Table, phrases: Sequence[Row], names: Sequence[str], suppress: str
) -> Iterator[pa.Table]:
    """A VECTORS table's predictions, for each composition and selection."""
    vectors = WordVectors(table, len(names))
    adjectives, nouns = ([phrase[role] for phrase in phrases] for role in ("adjective", "noun"))
    for composition in COMPOSITIONS:
        scores = vectors.compose(adjectives, nouns, composition)
        selections = {"esel": entropy_selection(scores, suppress), "mpc": most_prominent(scores)}
        yield prediction_table(
            setting | {"composition": composition}, phrases, names, scores, selections
        )


def majority_predictions(setting: Row, phrases: Sequence[Row], names: Sequence[str]) -> pa.Table:
    """The trivial baseline: the commonest attributes of the development phrases, or of all."""
    known = [phrase for phrase in phrases if phrase["split"] == "development"] or phrases
    frequency = Counter(name for phrase in known for name in phrase["attributes"])
    scores = np.tile([frequency[name] for name in names], (len(phrases), 1))
    return prediction_table(
        setting | {"model": "majority"}, phrases, names, scores, {"mpc": most_prominent(scores)}
    )
