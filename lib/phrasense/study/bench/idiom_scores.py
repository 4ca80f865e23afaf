"""Score the run's idiom models and users' systems on one gold set, from their stored answers."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from phrasense.idioms.model import Material
from phrasense.run.config.idioms import Sampling
from phrasense.run.schemas.evaluation import Metric, OwnAnswer, Significance
from phrasense.run.schemas.idioms import JUDGEMENTS, PHRASES, RATINGS_GOLD, USAGE_GOLD
from phrasense.study.bench.gold_sets import GoldSet
from phrasense.study.idioms.evaluation.baselines import Baselines
from phrasense.study.idioms.evaluation.ratings import evaluate_ratings
from phrasense.study.idioms.evaluation.usage import MISSING, evaluate_usage


def evaluate_idioms(
    gold_set: GoldSet, files: Mapping[str, Any], window: int, own: Iterable[OwnAnswer]
) -> tuple[list[Metric], list[Significance]]:
    """`files` has the `gold`, each model's `answers` and `alone`, and what the baselines read."""
    row_of = {item["id"]: row for row, item in enumerate(gold_set.items(files))}
    values: dict[str, np.ndarray] = {}
    for answer in own:
        if answer["model"] not in values:
            values[answer["model"]] = np.full(len(row_of), MISSING)
        values[answer["model"]][row_of[answer["id"]]] = answer["value"]
    baselines = Baselines(Material(files, Sampling(window=window)))
    if gold_set.task == "ratings":
        ratings, described = RATINGS_GOLD.rows(files["gold"]), map(PHRASES.rows, files["answers"])
        return evaluate_ratings(gold_set.gold, ratings, list(described), baselines, values)
    judged, alone = ([JUDGEMENTS.rows(path) for path in files[key]] for key in ("answers", "alone"))
    uses = USAGE_GOLD.rows(files["gold"])
    return evaluate_usage(gold_set.gold, uses, judged, alone, baselines, values)
