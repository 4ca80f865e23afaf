"""What this run found, in sentences that follow from its numbers."""

from collections.abc import Iterator, Mapping, Sequence

from markupsafe import Markup

from phrasense.run.config.idioms import PROSE_GOLD
from phrasense.run.schemas.idioms import Description
from phrasense.samplers.diagnostics import CONVERGED_RHAT
from phrasense.study.attributes.evaluation.claims import TOO_FEW
from phrasense.study.report.attribute_tables import system_name
from phrasense.study.report.catalogue import RECORDS, SIGNS, paper
from phrasense.study.report.diagnostics import unconverged
from phrasense.study.report.idiom_tables import TASKS, fitted_note
from phrasense.study.report.paper_tables import ANALYSED
from phrasense.study.report.results import Results, ScoredExperiment, by_kappa
from phrasense.study.report.scores import SIGNIFICANT, Comparison, Entrant, Scoreboard, having
from phrasense.study.report.verdicts import scope

DEFAULT_MODEL = Entrant("readings")
_PHRASES_NAMED = 4


def _say(template: str, *values: object) -> Markup:
    """The template is HTML, and the values are text."""
    return Markup(template).format(*values)


def findings(run: Results) -> dict[str, list[Markup]]:
    """Paragraphs by heading."""
    golds = run.golds.values()
    return {
        "The first paper": [*_main_claim(run), *map(_replication, golds)],
        "Attributes": [text for each in golds for text in _models(each["all"])],
        "Idioms": [_ranking(run), *_idiom_scores(run)],
        "Cautions": [Markup(" ").join(_cautions(run))],
    }


def verdict(test: Comparison | None) -> str:
    """How the first of two systems stands to the second, allowing for the number of tests."""
    if test is None:
        return "was not tested against"
    if (test.holm or test.p_value) >= SIGNIFICANT:
        return "can't be told apart from"
    return "is better than" if test.better else "is worse than"


def _p(test: Comparison | None) -> str:
    if test is None:
        return ""
    return f"; {'corrected ' * bool(test.holm)}p = {test.holm or test.p_value}".replace("= <", "< ")


def _against_baseline(scores: Scoreboard, system: Entrant, metric: str, style: str) -> Markup:
    baseline = scores.best(metric, "baseline")
    if baseline is None:
        return Markup()
    named = _say("best baseline, <code>{}</code>", baseline.model)
    if getattr(RECORDS[scores.area][baseline.model], "trained", False):
        named += ", which learns from labels"
    value = format(scores.value(baseline, metric), style)
    if test := scores.compare(system, baseline, metric):
        return _say(" It <b>{}</b> the {} ({}{}).", verdict(test), named, value, _p(test))
    return _say(" The {}, has {}.", named, value)


def _main_claim(run: Results) -> Iterator[Markup]:
    """Whether topic models beat counts turns on the setting, so each is named."""
    if rows := having(run.claims, measured="C-LDA less DepVSM"):
        text = _say("That C-LDA beats plain counts on this corpus")
        for number, found in enumerate(dict.fromkeys(row["verdict"] for row in rows)):
            settings = "; ".join(map(scope, having(rows, verdict=found)))
            said = f"has {found}" if found == TOO_FEW else found
            text += _say("{} <b>{}</b> with {}.", " It" * (number > 0), said, settings)
        yield text


def _models(experiment: ScoredExperiment) -> Iterator[Markup]:
    yield _best_model(experiment)
    scores, leader = experiment.scores.where(selection="mpc"), experiment.leader
    for system in experiment.own:
        test = scores.compare(system, leader, "top1")
        yield _say(
            "Your <code>{}</code> has <b>{:.0%}</b> there. It {} <code>{}</code> ({:.0%}{}).",
            *(system.model, scores.value(system, "top1"), verdict(test), system_name(leader)),
            *(scores.value(leader, "top1"), _p(test)),
        )


def _best_model(experiment: ScoredExperiment) -> Markup:
    scores = experiment.scores.where(selection="mpc")
    row = scores.row(experiment.leader, "top1")
    assert row, "The leader is chosen by this score."
    apart = experiment.development and experiment.split == "test"
    return _say(
        "Among {:,} attributes the leading model, <code>{}</code>, puts a right one first for "
        "<b>{:.0%}</b> of the {:,} {} phrases of {} (95% interval {:.0%} to {:.0%}).{}",
        len(experiment.names),
        system_name(experiment.leader),
        row["value"],
        row["items"],
        experiment.split,
        experiment.gold,
        row["low"],
        row["high"],
        " It does not learn from this corpus." * (experiment.leader == DEFAULT_MODEL)
        + " It was picked on these same phrases, which flatters it." * (not apart),
    ) + _against_baseline(scores, experiment.leader, "top1", ".0%")


def _replication(experiments: Mapping[str, ScoredExperiment]) -> Markup:
    """The paper's main claim, under the composition that suits Controlled LDA here."""
    experiment = experiments.get("ten", experiments["all"])
    lda = next(system for system in experiment.systems if system.model == "controlled_lda")
    counts = lda._replace(model="dependency_vsm")
    if experiment.subset == "ten":
        theirs = paper()["ten"][lda.composition][lda.model]["esel"][2]
    else:
        theirs = paper()["large"][lda.model]["all"][lda.composition][0]
    scores = experiment.scores.where(selection="esel")
    test = scores.compare(lda, counts, "f1")
    mpc = experiment.scores.where(selection="mpc")
    return _say(
        "On {} attributes of {}, Controlled LDA (ESel, {}) has F <b>{:.2f}</b>, where the paper "
        "has {:.2f}. It {} plain dependency counts ({:.2f}{}). With MPC it has {:.2f}, and {} them "
        "({:.2f}). The corpus's paths join {:.0%} of these gold pairs of adjective and attribute.",
        experiment.subset,
        experiment.gold,
        SIGNS[str(lda.composition)],
        scores.value(lda, "f1"),
        theirs,
        verdict(test),
        scores.value(counts, "f1"),
        _p(test),
        mpc.value(lda, "f1"),
        verdict(mpc.compare(lda, counts, "f1")),
        mpc.value(counts, "f1"),
        experiment.scores.value(Entrant(counts.model), "pairs_seen"),
    )


def extremes(phrases: Sequence[Description]) -> tuple[list[Description], list[Description]]:
    """The phrases most surely idiomatic, and literal: their whole interval is on that side of ½."""
    ranked = by_kappa(phrases)
    idiomatic = sorted((row for row in ranked if row["high"] < 0.5), key=lambda row: row["high"])
    literal = sorted((row for row in ranked if row["low"] > 0.5), key=lambda row: -row["low"])
    return idiomatic, literal


def _ranking(run: Results) -> Markup:
    model, phrases = next(iter(run.idioms.items()), ("", []))
    if not by_kappa(phrases):
        return _say("None of the {:,} phrases could be judged from this corpus.", len(phrases))
    text = _say(
        "<code>{}</code> judges {:,} of {:,} phrases.", model, len(by_kappa(phrases)), len(phrases)
    )
    for kind, rows in zip(("idiomatic", "literal"), extremes(phrases), strict=True):
        named = Markup(", ").join(_say("<i>{}</i>", row["phrase"]) for row in rows[:_PHRASES_NAMED])
        if rows:
            text += _say(" It finds {:,} mostly {}, most surely {}.", len(rows), kind, named)
    return text


def _idiom_scores(run: Results) -> Iterator[Markup]:
    for name, task in TASKS.items():
        for gold in run.scores[name].distinct("gold"):
            scores = run.scores[name].where(gold=gold, subset="all")
            best = scores.best(task.main, "model", "own")
            if best is None or (row := scores.row(best, task.main)) is None:
                yield _say("{}: nothing in {} could be scored.", task.title, gold)
                continue
            coverage = scores.value(best, "coverage")
            text = _say(
                "{}: on {}, <code>{}</code> scores highest, with {} <b>{:.2f}</b>{}.",
                task.title,
                gold,
                best.model,
                task.metrics[task.main],
                row["value"],
                "" if coverage is None else f", judging {coverage:.0%} of the {task.items}",
            ) + _against_baseline(scores, best, task.main, ".2f")
            # V-measure alone would flatter any model that splits senses finely.
            if (b_cubed := scores.value(best, "b_cubed")) is not None:
                text += _say(" In B-cubed, <code>{}</code> has <b>{:.2f}</b>.", best.model, b_cubed)
                text += _against_baseline(scores, best, "b_cubed", ".2f")
            if scores.value(best, "fitted_share"):
                text += _say(" {}", fitted_note(scores))
            yield text


def _cautions(run: Results) -> Iterator[Markup]:
    yield _say("The first paper had other gold phrases, so its figures are only a guide.")
    for gold, experiments in run.golds.items():
        scores = experiments["all"].scores.where(selection="mpc")
        if (share := scores.value(ANALYSED, "coverage") or 0) < 0.5:
            yield _say(
                "The corpus is small for the first paper's models: they have a vector for both "
                "words of {:.0%} of the phrases of {}.",
                share,
                gold,
            )
    if not run.config.idioms.usage:
        yield _say(
            "The idiom gold set {} is small and model-labelled: give <code>idioms.usage</code> a "
            "table that people labelled.",
            PROSE_GOLD,
        )
    for model, phrases in run.idioms.items():
        if stuck := unconverged(phrases):
            yield _say(
                "The chains of <code>{}</code> disagree (R-hat over {}) on {:,} of {:,} phrases.",
                model,
                CONVERGED_RHAT,
                len(stuck),
                len(by_kappa(phrases)),
            )
    if left_out := run.total("malformed") + run.total("too_long"):
        yield _say("Sentences left out as malformed or too long: {:,}.", left_out)
