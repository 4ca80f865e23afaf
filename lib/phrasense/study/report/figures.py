"""The figures, and how they are saved: the same bytes for the same results."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import EngFormatter

from phrasense.run.schemas.idioms import Description
from phrasense.study.report.catalogue import FACTORS, PAPER_MODELS, SIGNS, paper
from phrasense.study.report.elements import Figure, one_line
from phrasense.study.report.paper_tables import ANALYSED
from phrasense.study.report.results import ScoredExperiment, by_kappa
from phrasense.study.report.scores import Entrant, having

# Colours that stay apart for the colour-blind, and markers that stay apart in print.
_COLOURS = ("#1b5e8c", "#c8551b", "#2a8a6b", "#77706a")
_MARKERS = "osD^"
_DASHES = ("-", "--", "-.", ":")
_KAPPAS_AT_EACH_END = 12
_LONGEST_LABEL = 32
_STYLE: dict[Any, Any] = {
    "font.size": 10,
    "axes.titlesize": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e6e2da",
    "legend.frameon": False,
    "lines.linewidth": 1.3,
    "lines.markersize": 4,
    "text.parse_math": False,  # a $ in a phrase is a dollar sign
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
    "svg.hashsalt": "phrasense",
}


def save(figure: Figure, folder: Path) -> None:
    with matplotlib.rc_context(_STYLE):
        canvas = Canvas(figure.inches, layout="constrained")
        figure.draw(canvas)
        canvas.savefig(folder / f"{figure.name}.svg", metadata={"Date": None})
        canvas.set_layout_engine("none")
        canvas.savefig(folder / f"{figure.name}.pdf", metadata={"CreationDate": None})


def accuracy(gold: str, experiments: Mapping[str, ScoredExperiment]) -> Figure:
    scores = experiments["all"].scores
    labels = {
        system.model: scores.label(system)
        for system in experiments["all"].systems
        if scores.kind(system) != "variant"
    }

    def draw(canvas: Canvas) -> None:
        axes = canvas.subplots()
        for place, experiment in enumerate(experiments.values()):
            chosen = experiment.scores.where(selection="mpc")
            shift = 0.26 * (place - (len(experiments) - 1) / 2)
            rows = {
                list(labels).index(system.model) + shift: row
                for system in experiment.systems
                if system.model in labels and (row := chosen.row(system, "top1"))
            }
            _intervals(
                axes, rows, "value", place, f"{experiment.subset} ({len(experiment.names):,})"
            )
        _label_rows(axes, list(labels.values()))
        for stripe in range(1, len(labels), 2):
            axes.axhspan(stripe - 0.5, stripe + 0.5, color="#f7f4ee", zorder=0)
        axes.set(xlabel="Top-1 accuracy", xlim=(0, min(1, axes.dataLim.x1 + 0.05)))
        canvas.legend(loc="outside upper right", ncols=3, handletextpad=0.1, columnspacing=1)

    title = f"How often each model's first choice is right, on {gold}"
    note = "For each set of attributes, with its size. Lines are 95% bootstrap intervals."
    return Figure(f"accuracy-{gold}", title, draw, note, (5.6, 0.9 + 0.27 * len(labels)))


def _intervals(
    axes: Axes, rows: Mapping[float, Mapping[str, Any]], key: str, style: int, label: str = ""
) -> None:
    """A point and its interval for each row, at the height under which it is given."""
    colour = _COLOURS[style]
    for height, row in rows.items():
        axes.plot([row["low"], row["high"]], [height, height], color=colour, alpha=0.5)
    values = [row[key] for row in rows.values()]
    axes.plot(values, list(rows), _MARKERS[style], color=colour, label=label, clip_on=False)


def _label_rows(axes: Axes, labels: Sequence[str]) -> None:
    axes.set_yticks(range(len(labels)), labels)
    axes.set(xlim=(0, 1), ylim=(len(labels) - 0.4, -0.6))
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")


def sweep(ten: ScoredExperiment, composition: str) -> Figure:
    """Figures 3 and 4."""
    scores = ten.every_score.where(subset="ten", split=ten.split, selection="esel")
    rows: list[Any] = having(
        scores.metrics, model="controlled_lda", composition=composition, metric="f1"
    )
    rows.sort(key=lambda row: row["topics"])

    def draw(canvas: Canvas) -> None:
        ours, theirs = canvas.subplots(1, 2, sharey=True, width_ratios=[6, 1])
        topics, low, high, values = (
            [row[key] for row in rows] for key in ("topics", "low", "high", "value")
        )
        ours.fill_between(topics, low, high, color=_COLOURS[0], alpha=0.12, linewidth=0)
        spread = [row["seed_sd"] or 0 for row in rows]
        ours.errorbar(topics, values, spread, fmt="none", color=_COLOURS[0])
        ours.axvline(ten.topics, color="#b9b2a6", linewidth=0.8, zorder=0)
        for place, (model, name) in enumerate(PAPER_MODELS.items()):
            style = {"color": _COLOURS[place], "marker": _MARKERS[place]}
            if model == "controlled_lda":
                ours.plot(topics, values, label=name, **style)
            else:
                level = scores.value(Entrant(model, composition), "f1")
                ours.axhline(level, linestyle=_DASHES[place], label=name, markevery=[1], **style)
            theirs.plot(place, paper()["ten"][composition][model]["esel"][2], **style)
        ours.set(title="This run", xlabel="Number of topics", ylabel="F")
        ours.set_xlim(0, topics[-1] * 1.05)
        ours.locator_params("x", integer=True)
        ours.set_ylim(0, min(1.02, max(0.7, ours.get_ylim()[1])))
        theirs.set(title="Paper", xlim=(-1, len(PAPER_MODELS)), xticks=[])
        for line in ours.lines:
            line.set(clip_on=False, in_layout=False)
        for axes in (ours, theirs):
            axes.grid(axis="y")
        canvas.legend(loc="outside lower center", ncols=len(PAPER_MODELS), columnspacing=1)

    number = 3 + list(SIGNS).index(composition)
    return Figure(
        f"figure{number}-{ten.gold}",
        f"Figure {number}: C-LDA (ESel, {SIGNS[composition]}) by number of topics",
        draw,
        f"On the {ten.size:,} {ten.split} phrases of {ten.gold}. The band is the 95% interval, the "
        f"bars the deviation over seeds, and the upright line the chosen {ten.topics} topics. "
        f"The paper's points are from its Table {number - 2}.",
    )


def factors(experiment: ScoredExperiment) -> Figure:
    rows = experiment.attribute_scores(ANALYSED, "esel")

    def draw(canvas: Canvas) -> None:
        size, _ = panels = canvas.subplots(1, 2, sharey=True)
        for axes, (factor, label) in zip(panels, FACTORS.items(), strict=True):
            points = ([row.get(key) for row in rows] for key in (factor, "f1"))
            axes.plot(*points, "o", color=_COLOURS[0], alpha=0.4, markeredgewidth=0)
            axes.set_xlabel(label)
        size.set_xscale("symlog", linthresh=1)
        size.xaxis.set_major_formatter(EngFormatter(sep=""))
        size.xaxis.get_major_locator().set_params(numticks=5)
        size.set(ylabel="F", ylim=(-0.05, 1.05), xlim=(-0.3, 2 * size.dataLim.x1 + 10))

    return Figure(
        f"correlations-{experiment.gold}",
        "F of C-LDA (ESel, ×) against training size and ambiguity",
        draw,
        f"A point for each attribute of {experiment.gold}.",
        (5.6, 2.5),
    )


def traces(gold: str, experiments: Sequence[ScoredExperiment]) -> Figure:
    def draw(canvas: Canvas) -> None:
        panels = canvas.subplots(1, len(experiments), squeeze=False)[0]
        for axes, experiment in zip(panels, experiments, strict=True):
            for trace in experiment.traces.values():
                points = ([row.get(key) for row in trace] for key in ("sweep", "log_likelihood"))
                axes.plot(*points, ".-", color=_COLOURS[0], alpha=0.7, linewidth=0.8, markersize=2)
            axes.set(title=f"{experiment.subset}, {experiment.topics} topics", xlabel="Sweep")
        panels[0].set_ylabel("Log-likelihood a token")

    title = f"The chains of Controlled LDA on {gold}"
    return Figure(f"convergence-{gold}", title, draw, "A line for each seed.", (5.6, 2.3))


def kappas(model: str, phrases: Sequence[Description]) -> Figure:
    ranked = by_kappa(phrases)
    rows = ranked[:_KAPPAS_AT_EACH_END] + ranked[_KAPPAS_AT_EACH_END:][-_KAPPAS_AT_EACH_END:]

    def draw(canvas: Canvas) -> None:
        axes = canvas.subplots()
        _intervals(axes, dict(enumerate(rows)), "kappa", 0)
        _label_rows(axes, [one_line(row["phrase"])[:_LONGEST_LABEL] for row in rows])
        if len(rows) < len(ranked):
            axes.axhline(_KAPPAS_AT_EACH_END - 0.5, color=_COLOURS[3], linestyle=":", linewidth=0.8)
        axes.set_xlabel("κ, the share of literal uses")

    return Figure(
        "kappa",
        f"The most idiomatic and the most literal phrases, by {model}",
        draw,
        f"{len(rows)} of {len(ranked):,} phrases, with 95% credible intervals.",
        (5.6, 0.8 + 0.18 * len(rows)),
    )
