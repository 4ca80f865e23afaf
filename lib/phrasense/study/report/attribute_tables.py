"""Every model's scores at attribute selection, its mistakes, and the topics."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from phrasense.run import layout
from phrasense.run.schemas.attributes import TOPICS
from phrasense.study.attributes.evaluation.systems import system_label
from phrasense.study.bench.systems import file_name
from phrasense.study.report.catalogue import FACTORS, SELECTIONS, SET_METRICS, SIGNS
from phrasense.study.report.elements import Aside, Line, Table, cells_of
from phrasense.study.report.results import ScoredExperiment
from phrasense.study.report.scores import Comparison, Entrant, Scoreboard, having

_CONFUSIONS = 20
_EXAMPLES = 3
_SLICES = {
    "sparse": "the patterns leave a word without a vector",
    "unseen": "the adjective is in no training phrase",
    "ambiguous": "the adjective has several gold attributes",
    "rarer": "the reading is not the adjective's commonest in the development documents",
}


def system_name(system: Entrant) -> str:
    return system_label(*system)


def new_line(scores: Scoreboard, system: Entrant) -> Line:
    """A line that names a system. Only a real model's is in full ink."""
    sign = f" ({SIGNS[system.composition]})" if system.composition else ""
    line: Line = {"Model": scores.label(system) + sign}
    return line if scores.kind(system) in ("model", "own") else Aside(line)


def against_baseline(test: Comparison | None) -> Line:
    return {
        "Δ": test and test.difference,
        "p": test and test.p_value,
        "p (Holm)": test and test.holm,
    }


def baseline_note(lines: Sequence[Line], baseline: Entrant | None, metric: str) -> str:
    if baseline is None or all(line["p"] is None for line in lines):
        return ""
    return (
        f"Δ is the gain in {metric} over the best baseline, {baseline.model}. p is two-sided, and "
        "Holm's is corrected for all the comparisons of models on these items. "
    )


def missing_note(lines: Sequence[Line]) -> str:
    is_shown = any(line["Missing"] is not None for line in lines)
    return (
        " Missing are the items that a system's table has no row for, which are wrong." * is_shown
    )


def _table_name(kind: str, experiment: ScoredExperiment, system: Entrant) -> str:
    suffix = f"-{file_name(system.model)}" * (system in experiment.own)
    return f"{kind}-{experiment.gold}{suffix}"


def _caveat(experiment: ScoredExperiment) -> str:
    if experiment.split == "test":
        return ""
    return " There are no test phrases, so settings were chosen on those that are scored."


def headline(gold: str, experiments: Mapping[str, ScoredExperiment]) -> Table:
    lines: dict[str, Line] = {}
    for experiment in experiments.values():
        scores = experiment.scores.where(selection="mpc")
        column = experiment.subset, f"{len(experiment.names):,} attributes"
        for system in experiment.systems:
            if scores.kind(system) != "variant":
                line = lines.setdefault(system.model, new_line(scores, Entrant(system.model)))
                line[column] = scores.score(system, "top1")
    splits = " or ".join(dict.fromkeys(each.split for each in experiments.values()))
    return Table(
        f"headline-{gold}",
        f"Attributes: top-1 accuracy on the {splits} phrases of {gold}",
        list(lines.values()),
        "A model that composes vectors adds them, unless multiplying does better on development "
        f"phrases.{_caveat(experiments['all'])}",
    )


def every_model(experiment: ScoredExperiment) -> Table:
    scores = experiment.scores.where(selection="mpc")
    baseline, best = (
        scores.best("top1", "baseline"),
        scores.best("top1", "model", "own", "baseline"),
    )
    lines = []
    for system in scores.systems("top1"):
        line = new_line(scores, system)
        line["Top-1"] = scores.score(system, "top1", best=system == best)
        line |= against_baseline(scores.compare(system, baseline, "top1"))
        line["Top-5"] = scores.score(system, "top5")
        line["Coverage"] = scores.value(system, "coverage")
        line["Missing"] = scores.missing(system)
        for selection, name in SELECTIONS.items():
            line[f"F, {name}"] = experiment.scores.where(selection=selection).score(system, "f1")
        lines.append(line)
    return Table(
        f"attributes-{experiment.gold}-{experiment.subset}",
        f"Every model on {experiment.gold}, {experiment.subset}: {len(experiment.names):,} "
        f"attributes, {experiment.size:,} {experiment.split} phrases",
        lines,
        baseline_note(lines, baseline, "top-1")
        + f"Coverage is the share of phrases with an answer.{missing_note(lines)}"
        + _caveat(experiment),
        digits=3,
    )


def slices(experiment: ScoredExperiment) -> Table:
    whole = experiment.scores.where(selection="mpc")
    lines = {system: new_line(whole, system) for system in experiment.systems}
    meanings = []
    for name, meaning in _SLICES.items():
        part = experiment.scores_of(f"{experiment.subset}_{name}", experiment.split)
        scores = part.where(selection="mpc")
        for system, line in lines.items():
            if row := scores.row(system, "top1"):
                line[f"{name}, n={row['items']}"] = scores.score(system, "top1")
        meanings += [f"{name.capitalize()}: {meaning}."] * bool(scores)
    return Table(
        f"slices-{experiment.gold}-{experiment.subset}",
        f"Top-1 accuracy on the hard phrases of {experiment.gold}, {experiment.subset}",
        list(lines.values()) if meanings else [],
        " ".join(meanings),
        digits=3,
    )


def confidence(experiment: ScoredExperiment) -> Table:
    scores = experiment.scores.where(selection="mpc")
    columns = {
        "calibration_error": "Calibration error",
        "confident_share": "Share confident",
        "confident_top1": "Top-1 when confident",
    }
    lines = []
    for system in scores.systems("calibration_error"):
        lines.append(new_line(scores, system))
        lines[-1] |= {name: scores.value(system, metric) for metric, name in columns.items()}
    return Table(
        f"confidence-{experiment.gold}-{experiment.subset}",
        f"How far the models' confidence holds on {experiment.gold}, {experiment.subset}",
        lines,
        "A confident answer has a confidence of 0.5 or more.",
        digits=3,
    )


def by_attribute(experiment: ScoredExperiment, system: Entrant) -> Table:
    rows = experiment.attribute_scores(system, "mpc")
    columns = {"attribute": "Attribute", **SET_METRICS, "phrases": "Phrases", **FACTORS}
    return Table(
        _table_name("by-attribute", experiment, system),
        f"{system_name(system)} by attribute, on {experiment.gold}",
        [
            cells_of(row, columns)
            for row in sorted(rows, key=lambda row: (-row["f1"], -row["phrases"]))
        ],
        f"The first choice for each {experiment.split} phrase, among all attributes.",
    )


def confusions(experiment: ScoredExperiment, system: Entrant) -> Table:
    rows = having(experiment.predictions(system, "mpc"), split=experiment.split)
    mistaken = defaultdict(list)
    for row in rows:
        if row["ranking"] and row["ranking"][0] not in row["attributes"]:
            pair = ", ".join(row["attributes"]), row["ranking"][0]
            mistaken[pair].append(f"{row['adjective']} {row['noun']}")
    commonest = sorted(mistaken.items(), key=lambda item: (-len(item[1]), item[0]))
    return Table(
        _table_name("confusions", experiment, system),
        f"The commonest confusions of {system_name(system)}, on {experiment.gold}",
        [
            {"Gold": gold, "Taken for": taken, "Times": len(phrases)}
            | {"Such as": ", ".join(phrases[:_EXAMPLES])}
            for (gold, taken), phrases in commonest[:_CONFUSIONS]
        ],
        f"Of {len(rows):,} {experiment.split} phrases, {sum(map(len, mistaken.values())):,} have a "
        f"wrong first choice and {sum(not row['ranking'] for row in rows):,} have none.",
    )


def topics(experiment: ScoredExperiment) -> Table:
    rows = TOPICS.rows(experiment.locate(layout.TOPICS))
    return Table(
        f"topics-{experiment.gold}-{experiment.subset}",
        f"The {experiment.topics} topics of {experiment.gold}, {experiment.subset}, largest first",
        [
            {
                "Main attributes": ", ".join(row["attributes"]),
                "Top words": ", ".join(row["words"]),
                "Tokens": row["tokens"],
            }
            for row in sorted(rows, key=lambda row: -row["tokens"])
            if row["tokens"]
        ],
        "First seed. Empty topics are left out.",
    )
