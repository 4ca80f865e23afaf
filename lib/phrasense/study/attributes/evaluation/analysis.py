"""Why some attributes fare better: scores by attribute, and the paper's two correlations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
from scipy.stats import pearsonr

from phrasense.run.schemas.attributes import AdjectiveSense, AttributeScore, GoldPhrase, Prediction
from phrasense.run.schemas.evaluation import Metric
from phrasense.study.attributes.evaluation.measures import CORRECT, GOLD, SELECTED, SET_SCORES

_FEWEST_TO_CORRELATE = 4


def ambiguity_rates(
    phrases: Iterable[GoldPhrase], links: Iterable[AdjectiveSense]
) -> dict[str, float]:
    """For each attribute: how many attributes WordNet gives its phrases' adjectives, on average."""
    attributes_of = defaultdict(set)
    for link in links:
        attributes_of[link["adjective"]].add(link["attribute"])
    numbers = defaultdict(list)
    for phrase in phrases:
        for name in phrase["attributes"]:
            numbers[name].append(len(attributes_of[phrase["adjective"]]))
    return {name: float(np.mean(each)) for name, each in numbers.items()}


def scores_by_attribute(
    runs: Sequence[Sequence[Prediction]], sizes: Mapping[str, int], rates: Mapping[str, float]
) -> Iterator[AttributeScore]:
    """A row for each attribute that some phrase has, with counts summed over the seeds."""
    totals: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(3))
    for row in (row for run in runs for row in run):
        for name in row["attributes"]:
            totals[name][GOLD] += 1
        for name in row["selected"]:
            totals[name][SELECTED] += 1
            totals[name][CORRECT] += name in row["attributes"]
    for name, counts in sorted(totals.items()):
        if counts[GOLD]:
            precision, recall, f1 = (float(score(counts)) for score in SET_SCORES.values())
            yield {
                "precision": precision,
                "recall": recall,
                "f1": f1,
                "attribute": name,
                "phrases": int(counts[GOLD]) // len(runs),
                "training_size": sizes[name],
                "ambiguity_rate": rates[name],
            }


def correlations(attribute_scores: Sequence[AttributeScore]) -> Iterator[Metric]:
    """Pearson's r of F with each factor, and its p-value, where both of them vary."""
    scores = [row["f1"] for row in attribute_scores]
    for factor, values in (
        ("training_size", [float(row["training_size"]) for row in attribute_scores]),
        ("ambiguity_rate", [row["ambiguity_rate"] for row in attribute_scores]),
    ):
        if len(scores) >= _FEWEST_TO_CORRELATE and np.ptp(scores) and np.ptp(values):
            result = pearsonr(values, scores)
            low, high = result.confidence_interval()
            items = Metric(items=len(scores))
            yield items | {"metric": f"r_{factor}", "value": result[0], "low": low, "high": high}
            yield items | {"metric": f"p_{factor}", "value": result.pvalue}
