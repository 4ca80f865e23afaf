"""Evaluate every system of one experiment: scores, intervals, tests and analyses."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

import numpy as np

from phrasense.run.schemas import attributes as tables
from phrasense.run.schemas.attributes import AdjectiveSense, AttributeScore, GoldPhrase, Prediction
from phrasense.run.schemas.evaluation import Metric, Scored, Significance
from phrasense.study.attributes.catalogue import (
    MODELS,
    PAPER_MODELS,
    is_baseline,
    reads_sense_counts,
    reads_wordnet,
)
from phrasense.study.attributes.evaluation.analysis import (
    ambiguity_rates,
    correlations,
    scores_by_attribute,
)
from phrasense.study.attributes.evaluation.confidence import confidence_scores
from phrasense.study.attributes.evaluation.measures import SCORES, clusters_of
from phrasense.study.attributes.evaluation.slices import rarer_readings, slices
from phrasense.study.attributes.evaluation.systems import (
    System,
    choose_topics,
    count_runs,
    group_runs,
)
from phrasense.study.attributes.evidence.vectors import WordVectors
from phrasense.study.attributes.extraction.counts import Counts, count_matrix
from phrasense.study.attributes.gold.experiments import comes_from_glosses
from phrasense.study.statistics.resampling import (
    bootstrap_totals,
    by_cluster,
    interval,
    permutation_p_value,
)

SPLITS = ("development", "test")
CIRCULAR = "circular: the model and the gold labels both come from WordNet"
COUNTED_ON_SEMCOR = "circular: the model reads WordNet's sense counts, which come from SemCor"


@dataclass
class Evaluation:
    metrics: list[Metric] = field(default_factory=list)
    significance: list[Significance] = field(default_factory=list)
    attribute_scores: list[AttributeScore] = field(default_factory=list)


def evaluate_stored(
    gold: str,
    subset: str,
    files: Mapping[str, Any],
    predictions: Sequence[Prediction],
    analyse: bool = True,
) -> Evaluation:
    """`files` has the experiment's tables, by the names of the rule's inputs."""
    attributes = tables.ATTRIBUTES.rows(files["attributes"])
    phrases = tables.GOLD_PHRASES.rows(files["gold"])
    names = [attribute["name"] for attribute in attributes]
    masks = slices(phrases, WordVectors(tables.VECTORS.read(files["pattern_vectors"]), len(names)))
    if semcor := files.get("semcor"):
        masks["rarer"] = rarer_readings(phrases, tables.GOLD_PHRASES.rows(semcor), names)
    return evaluate(
        {"gold": gold, "subset": subset},
        phrases,
        predictions,
        masks,
        names,
        count_matrix(tables.PSEUDO_DOCUMENTS.read(files["counts"]), attributes, "path"),
        tables.ADJECTIVE_LINKS.rows(files["links"]),
        comes_from_glosses(phrases, tables.GLOSS_PHRASES.rows(files["gloss_phrases"])),
        analyse,
    )


def evaluate(
    experiment: Scored,
    phrases: Sequence[GoldPhrase],
    predictions: Sequence[Prediction],
    slices: Mapping[str, np.ndarray],
    names: Sequence[str],
    path_counts: Counts,
    links: Sequence[AdjectiveSense],
    circular: bool,
    analyse: bool = True,
) -> Evaluation:
    """`experiment` has the gold and the subset. A slice is scored apart, as SUBSET_SLICE.

    Without `analyse`, there are only the scores and tests of the split that is reported.
    """
    runs = group_runs(predictions, phrases)
    counts = count_runs(runs)
    in_split = {name: np.array([row["split"] == name for row in phrases], bool) for name in SPLITS}
    reported = "test" if in_split["test"].any() else "development"
    topics = choose_topics(counts, in_split["development"], experiment["subset"])
    sizes = dict(zip(names, path_counts.matrix.sum(axis=1).tolist(), strict=True))
    missing = {
        system: np.array(["missing" in row for row in each[0]], bool)
        for system, each in runs.items()
    }

    result = Evaluation()
    for split, scored in in_split.items():
        if not scored.any() or not (analyse or split == reported):
            continue
        # A user's system need not answer the development phrases.
        entered = [each for each in runs if split == reported or not missing[each][scored].all()]
        chosen = [system for system in entered if system.topics in (None, topics)]
        where: Scored = {"task": "attributes", **experiment, "split": split}
        parts = {f"{experiment['subset']}_{name}": scored & mask for name, mask in slices.items()}
        for subset, mask in ({experiment["subset"]: scored} | parts).items():
            if mask.any():
                part = {system: counts[system][:, mask] for system in entered}
                own = clusters_of([phrases[row] for row in np.flatnonzero(mask).tolist()])
                here = where | {"subset": subset}
                result.metrics += [{**here, **row} for row in _metrics(part, chosen, own)]
                tested = [system for system in chosen if _is_tested(system.model, subset)]
                result.significance += [{**here, **row} for row in _tests(part, tested, own)]

        rows = np.flatnonzero(scored).tolist()
        rates = ambiguity_rates((phrases[row] for row in rows), links)
        for system in chosen:
            named = system.columns | where | {"chosen": True}
            if is_own := system.model not in MODELS:
                left_out = int(missing[system][scored].sum())
                result.metrics.append(
                    named | Metric(metric="missing", value=left_out, items=len(rows))
                )
            if not analyse:
                continue
            answers = [[run[row] for row in rows] for run in runs[system]]
            scores = list(scores_by_attribute(answers, sizes, rates))
            result.attribute_scores += [named | row for row in scores]
            result.metrics += [named | row for row in correlations(scores)]
            if system.selection == "mpc" and not is_baseline(system.model):
                confident = confidence_scores(runs[system][0], split, calibrate=not is_own)
                result.metrics += [named | row for row in confident]
        if analyse:
            seen = _pairs_seen([phrases[row] for row in rows], names, path_counts)
            result.metrics.append({**where, **seen})
    for row in result.metrics:
        if circular and reads_wordnet(row["model"]):
            row["note"] = CIRCULAR
        elif "rarer" in slices and reads_sense_counts(row["model"]):
            row["note"] = COUNTED_ON_SEMCOR
    return result


def _metrics(
    counts: Mapping[System, np.ndarray], chosen: Sequence[System], clusters: Sequence[object]
) -> Iterator[Metric]:
    for system, each in counts.items():
        phrases = each.sum(axis=0)
        resampled = bootstrap_totals(by_cluster(phrases, clusters))
        for metric, score in SCORES.items():
            low, high = interval(score(resampled))
            yield system.columns | {
                "metric": metric,
                "value": float(score(phrases.sum(axis=0))),
                "low": low,
                "high": high,
                "seed_sd": float(score(each.sum(axis=1)).std(ddof=1)) if len(each) > 1 else None,
                "items": len(phrases),
                "chosen": system in chosen,
            }


def _tests(
    counts: Mapping[System, np.ndarray], chosen: Sequence[System], clusters: Sequence[object]
) -> Iterator[Significance]:
    """Each pair of models under one selection and, where both compose, one composition."""
    for first, second in combinations(chosen, 2):
        compositions = {first.composition, second.composition} - {None}
        if first.selection != second.selection or len(compositions) > 1:
            continue
        if is_baseline(first.model) and is_baseline(second.model):
            continue
        # A phrase's counts are averaged over the seeds, so that seeds don't pass for more data.
        ours, theirs = (by_cluster(counts[s].mean(axis=0), clusters) for s in (first, second))
        for metric in _tested_metrics(first, second):
            score = SCORES[metric]
            yield first.columns | {
                "composition": next(iter(compositions), None),
                "topics": first.topics or second.topics,
                "other": second.model,
                "metric": metric,
                "difference": float(score(ours.sum(axis=0)) - score(theirs.sum(axis=0))),
                "p_value": permutation_p_value(ours, theirs, score),
                "items": len(clusters),
            }


def _is_tested(model: str, subset: str) -> bool:
    """The sparse phrases are there to compare the paper's models, and the other slices the rest."""
    part = subset.partition("_")[2]
    if not part or model == "majority" or model not in MODELS:
        return True
    return (model in PAPER_MODELS) == (part == "sparse")


def _tested_metrics(first: System, second: System) -> tuple[str, ...]:
    """Under MPC, F and top-1 nearly coincide, so only the paper's tables need both."""
    if first.selection == "esel":
        return ("f1",)
    others = {first.model, second.model} & MODELS.keys() - PAPER_MODELS.keys()
    return ("top1",) if others else ("f1", "top1")


def _pairs_seen(phrases: Sequence[GoldPhrase], names: Sequence[str], path_counts: Counts) -> Metric:
    """The share of gold (adjective, attribute) pairs on any path: a ceiling for counting."""
    pairs = {(phrase["adjective"], name) for phrase in phrases for name in phrase["attributes"]}
    column_of = {word: column for column, word in enumerate(path_counts.words)}
    row_of = {name: row for row, name in enumerate(names)}
    seen = sum(
        path_counts.matrix[row_of[name], column_of["adjective", adjective]] > 0
        for adjective, name in pairs
        if ("adjective", adjective) in column_of
    )
    score = Metric(metric="pairs_seen", value=seen / len(pairs), items=len(pairs))
    return score | {"model": "dependency_vsm", "chosen": True}
