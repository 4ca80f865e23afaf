"""Choose, on development phrases, each model's setting for queries, and the default model."""

from collections.abc import Sequence

import numpy as np

from phrasense.artifacts import Row
from phrasense.attributes.calibration import Calibration
from phrasense.attributes.evaluation.measures import SCORES
from phrasense.attributes.evaluation.systems import System, choose_topics, count_runs, group_runs
from phrasense.attributes.gold.experiments import comes_from_glosses
from phrasense.attributes.gold.query_source import QuerySource
from phrasense.attributes.model_names import ABLATIONS, BASELINES, TRAINED

# They are there for comparison, and never the default.
_REFERENCES = {*BASELINES, *ABLATIONS, "kernel_ridge"}
# Of models that score the same, as they may on few phrases, the better on larger sets.
_PREFERRED = ("distributional", "encoder_zero_shot", "encoder")


def query_models(
    source: QuerySource,
    predictions: Sequence[Row],
    gloss_phrases: Sequence[Row],
    trained_topics: Sequence[int],
) -> list[Row]:
    """QUERY_MODELS rows, best first, from the PREDICTIONS rows of `source.scored_on`."""
    scored_gold, subset = source.scored_on
    development = [row for row in predictions if row["split"] == "development"]
    phrases = [row for row in development if row["model"] == "majority"]
    runs = group_runs(development, phrases)
    if scored_gold != source.gold:
        # The queries' own attributes have no phrases to train on.
        runs = {system: each for system, each in runs.items() if system.model not in TRAINED}
        runs |= {
            system._replace(model="encoder"): each
            for system, each in runs.items()
            if system.model == "encoder_zero_shot"
        }
    circular = comes_from_glosses(phrases, gloss_phrases)
    counts = count_runs(runs)
    topics = choose_topics(counts, np.ones(len(phrases), bool), subset)

    def score(system: System, metric: str) -> float:
        return float(SCORES[metric](counts[system].sum(axis=(0, 1))))

    rows = []
    for model in sorted({system.model for system in runs} - {"majority"}):
        best = max(
            (each for each in runs if each.model == model and each.topics in (None, topics)),
            key=lambda each: (score(each, "top1"), score(each, "f1"), each.selection == "mpc"),
        )
        first_run = runs[best][0]
        rows.append(
            best._asdict()
            | Calibration.fit(first_run)._asdict()
            | {
                "gold": source.gold,
                "subset": "all",
                "topics": best.topics and min(trained_topics, key=lambda k: abs(k - (topics or 0))),
                "scored_on": f"{scored_gold}/{subset}",
                "seed": first_run[0]["seed"],
                "development_top1": score(best, "top1"),
                "circular": circular and model == "lexicon",
            }
        )
    rows.sort(key=_merit, reverse=True)
    default = next(row for row in rows if not row["circular"] and row["model"] not in _REFERENCES)
    return [row | {"default": row is default} for row in rows]


def _merit(row: Row) -> tuple[float, int]:
    model = row["model"]
    return row["development_top1"], _PREFERRED.index(model) if model in _PREFERRED else -1
