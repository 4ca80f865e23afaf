"""Choose, on development phrases, each model's setting for queries."""

from collections.abc import Sequence

import numpy as np

from phrasense.run.schemas.attributes import GlossPhrase, Prediction, QueryModel
from phrasense.study.attributes.calibration import Calibration
from phrasense.study.attributes.catalogue import MODELS, PHRASE_MODELS, reads_wordnet
from phrasense.study.attributes.evaluation.measures import SCORES
from phrasense.study.attributes.evaluation.systems import (
    System,
    choose_topics,
    count_runs,
    group_runs,
    phrase_key,
)
from phrasense.study.attributes.gold.experiments import comes_from_glosses
from phrasense.study.attributes.gold.query_source import QuerySource
from phrasense.study.attributes.models.readings import READINGS


def query_models(
    source: QuerySource,
    predictions: Sequence[Prediction],
    gloss_phrases: Sequence[GlossPhrase],
    trained_topics: Sequence[int],
) -> list[QueryModel]:
    """The best first, from the predictions for `source.scored_on`."""
    scored_gold, subset = source.scored_on
    development = [row for row in predictions if row["split"] == "development"]
    phrases = list({phrase_key(row): row for row in development}.values())
    runs = group_runs(development, phrases)
    if scored_gold != source.gold:
        # The queries' own attributes have no phrases to train on.
        trained = {name: model for name, model in PHRASE_MODELS.items() if model.trained}
        replaced = {name for name, model in trained.items() if model.untrained != name}
        runs = {system: each for system, each in runs.items() if system.model not in replaced}
        runs |= {
            system._replace(model=name): each
            for name, model in trained.items()
            for system, each in runs.items()
            if system.model == model.untrained
        }
    circular = comes_from_glosses(phrases, gloss_phrases)
    counts = count_runs(runs)
    topics = choose_topics(counts, np.ones(len(phrases), bool), subset)

    def score(system: System, metric: str) -> float:
        return float(SCORES[metric](counts[system].sum(axis=(0, 1))))

    rows: list[QueryModel] = []
    unasked = {name for name, model in PHRASE_MODELS.items() if not model.answers_queries}
    for model in sorted({system.model for system in runs} - unasked):
        best = max(
            (each for each in runs if each.model == model and each.topics in (None, topics)),
            key=lambda each: (score(each, "top1"), score(each, "f1"), each.selection == "mpc"),
        )
        first_run = runs[best][0]
        rows.append(
            best.columns
            | Calibration.fit(first_run)._asdict()
            | {
                "gold": source.gold,
                "subset": "all",
                "topics": best.topics and min(trained_topics, key=lambda k: abs(k - (topics or 0))),
                "scored_on": f"{scored_gold}/{subset}",
                "seed": first_run[0]["seed"],
                "development_top1": score(best, "top1"),
                "circular": circular and reads_wordnet(model),
            }
        )
    rows.sort(key=lambda row: (row["development_top1"], MODELS[row["model"]].rank), reverse=True)
    return [row | {"default": row["model"] == READINGS.name} for row in rows]
