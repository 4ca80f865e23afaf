"""Every model's scores on idioms and senses, and the phrases by κ."""

from collections.abc import Iterator
from typing import NamedTuple

from phrasense.study.report.attribute_tables import (
    against_baseline,
    baseline_note,
    missing_note,
    new_line,
)
from phrasense.study.report.elements import Line, Score, Table
from phrasense.study.report.results import Results, by_kappa
from phrasense.study.report.scores import Scoreboard


class Task(NamedTuple):
    """`name` starts its tables' names. The first of `metrics` is the one that is tested."""

    name: str
    title: str
    items: str
    metrics: dict[str, str]
    note: str

    @property
    def main(self) -> str:
        return next(iter(self.metrics))


TASKS = {
    "idiom_usage": Task(
        "usage",
        "Literal or idiomatic",
        "sentences",
        {"macro_f1": "Macro-F1", "accuracy": "Accuracy", "auc": "AUC", "coverage": "Coverage"},
        "A baseline has the threshold that suits these labels best. Intervals and tests resample "
        "phrases. Scores are over the sentences that a model judges, and Δ over those that both "
        "do. "
        "A phrase's sentences are given together, except in the subset alone, a sample given one "
        "at a time. The subset mixed has the phrases with ten sentences of each label, and "
        "unfitted those that no shipped weights were fitted on.",
    ),
    "idiom_ratings": Task(
        "ratings",
        "κ against people's ratings",
        "phrases",
        {
            "spearman": "ρ",
            "partial_spearman": "ρ given frequency",
            "omega_spearman": "ρ of ω",
            "coverage": "Coverage",
        },
        "ρ is Spearman's correlation; that of ω is with the difference of the words' own ratings.",
    ),
    "sense_induction": Task(
        "senses",
        "Induced word senses",
        "sentences",
        {
            "v_measure": "V-measure",
            "b_cubed": "B-cubed",
            "paired_f": "Paired F",
            "senses": "Senses",
        },
        "V-measure favours many senses, and B-cubed and paired F few, so read them together.",
    ),
}


def headlines(run: Results) -> Iterator[Table]:
    """For each task that was scored: its main metric, by model and gold set."""
    for name, task in TASKS.items():
        scores = run.scores[name].where(subset="all")
        golds = scores.distinct("gold")
        metrics = list(task.metrics)[: 2 if len(golds) == 1 else 1]
        lines = []
        for system in scores.systems(task.main):
            lines.append(new_line(scores, system))
            for gold in golds:
                for metric in metrics:
                    cell = scores.where(gold=gold).score(system, metric)
                    lines[-1][gold, task.metrics[metric]] = cell
        if lines:
            yield Table(f"headline-idioms-{task.name}", task.title, lines, fitted_note(scores))


def fitted_note(scores: Scoreboard) -> str:
    """Warns of scores on phrases that a model's shipped weights were fitted on."""
    rows = scores.where(metric="fitted_share").metrics
    if not rows:
        return ""
    models = " and ".join(dict.fromkeys(row["model"] for row in rows))
    shares = ", ".join(dict.fromkeys(f"{row['value']:.0%} of {row['gold']}" for row in rows))
    return (
        f"The weights of {models} were fitted on the phrases of {shares}, "
        "so new phrases may score lower. "
    )


def every_model(run: Results, name: str) -> Iterator[Table]:
    for gold in run.scores[name].distinct("gold"):
        scores = run.scores[name].where(gold=gold)
        for subset in sorted(scores.distinct("subset"), key=lambda subset: subset != "all"):
            yield _every_model(TASKS[name], gold, subset, scores.where(subset=subset))


def _every_model(task: Task, gold: str, subset: str, scores: Scoreboard) -> Table:
    baseline, best = (
        scores.best(task.main, "baseline"),
        scores.best(task.main, "model", "own", "baseline"),
    )
    others = [m for m in scores.distinct("metric") if m not in (*task.metrics, "missing")]
    metrics = task.metrics | {m: m.replace("_", " ").capitalize() for m in others}
    lines = []
    for system in dict.fromkeys(s for metric in metrics for s in scores.systems(metric)):
        line = new_line(scores, system)
        line[metrics[task.main]] = scores.score(system, task.main, best=system == best)
        line |= against_baseline(scores.compare(system, baseline, task.main))
        line |= {label: scores.score(system, m) for m, label in metrics.items() if m != task.main}
        line[task.items.capitalize()] = (scores.row(system, task.main) or {}).get("items")
        line["Missing"] = scores.missing(system)
        lines.append(line)
    return Table(
        f"{task.name}-{gold}-{subset}",
        f"{task.title}: {gold}, {subset}",
        lines,
        baseline_note(lines, baseline, metrics[task.main])
        + fitted_note(scores)
        + task.note
        + missing_note(lines),
        digits=3,
    )


def kappas(run: Results) -> Table:
    lines: dict[str, Line] = {}
    for model, phrases in run.idioms.items():
        for row in by_kappa(phrases):
            named: Line = {"Phrase": row["phrase"], "Origin": row["origin"]}
            line = lines.setdefault(row["phrase"], {**named, "Sentences": row["sentences"]})
            line["κ", model] = Score(row["kappa"], row["low"], row["high"])
    return Table(
        "kappa",
        "Every phrase's κ",
        list(lines.values()),
        "κ is the share of literal uses, with a 95% credible interval.",
    )
