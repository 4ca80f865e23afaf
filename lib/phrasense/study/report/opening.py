"""The report's first screen and the summary's first lines: one plain result for each question."""

from collections.abc import Sequence
from typing import NamedTuple

from phrasense.run.layout import SEMCOR_GOLD, WORDNET_GOLD
from phrasense.study.report.elements import one_line
from phrasense.study.report.findings import extremes
from phrasense.study.report.idiom_tables import fitted_note
from phrasense.study.report.results import Run, by_kappa
from phrasense.study.report.scores import Entrant

_DEFAULT_MODEL = Entrant("readings")
_PHRASES_AT_EACH_END = 3
_NAMES_SHOWN = 12
_GOLD_NAMES = {SEMCOR_GOLD: "SemCor, a corpus tagged by people", WORDNET_GOLD: "WordNet's examples"}


class Bar(NamedTuple):
    label: str
    share: float
    is_main: bool = True


class Result(NamedTuple):
    """`caption` says what the bars show."""

    sentence: str
    caption: str = ""
    bars: Sequence[Bar] = ()


def own_inputs(run: Run) -> list[str]:
    """A sentence on each kind of table that the user gave."""
    config, said = run.config, []
    if names := [attribute["name"] for attribute in run.own_attributes]:
        more = f" and {len(names) - _NAMES_SHOWN:,} more" * (len(names) > _NAMES_SHOWN)
        listed = one_line(", ".join(names[:_NAMES_SHOWN]))
        said.append(f"Queries choose among your {len(names):,} attributes: {listed}{more}.")
    if config.idioms.phrases:
        rows = next(iter(run.idioms.values()), [])
        listed_phrases = sum(row["origin"] == "listed" for row in rows)
        said.append(f"The idiom models were given your {listed_phrases:,} phrases.")
    tables = dict.fromkeys([*config.attributes.gold, *config.idioms.usage, *config.idioms.ratings])
    if tables:
        said.append(f"The models are scored on your tables: {', '.join(tables)}.")
    return said


def attribute_result(run: Run) -> Result:
    """On the user's gold set if there is one, and otherwise on real text."""
    experiment = next(iter(run.golds.values()))["all"]
    scores = experiment.scores.where(selection="mpc")
    ours = _DEFAULT_MODEL if scores.row(_DEFAULT_MODEL, "top1") else experiment.leader
    lda = next(system for system in experiment.systems if system.model == "controlled_lda")
    baseline = scores.best("top1", "baseline")
    named = {
        "phrasense's default model" if ours == _DEFAULT_MODEL else ours.model: ours,
        "The paper's model": lda,
    }
    if baseline:
        named[f"Baseline: {baseline.model.replace('_', ' ')}"] = baseline
    bars = [Bar(name, scores.value(own, "top1") or 0, own == ours) for name, own in named.items()]
    sentence = (
        f"Choosing among {len(experiment.names):,} attributes, phrasense is right for "
        f"{bars[0].share:.0%} of the {experiment.size:,} {experiment.split} phrases of "
        f"{_GOLD_NAMES.get(experiment.gold, experiment.gold)}."
    )
    if scores.kind(ours) == "circular":
        sentence += " Its model has learnt from the source of these labels, which flatters it."
    return Result(sentence, "Share of phrases with the right attribute", bars)


def idiom_result(run: Run) -> Result:
    phrases = next(iter(run.idioms.values()), [])
    idiomatic, literal = extremes(phrases)
    sentence = (
        f"Of the {len(by_kappa(phrases)):,} phrases that it judged, phrasense finds "
        f"{len(idiomatic):,} mostly idiomatic in this corpus, and {len(literal):,} mostly literal."
    )
    usage = run.scores["idiom_usage"].where(subset="all")
    for gold in usage.distinct("gold")[:1]:
        scores = usage.where(gold=gold)
        if accuracy := scores.value(Entrant(next(iter(run.idioms), "")), "accuracy"):
            guess = scores.value(Entrant("one_label"), "accuracy") or 0
            sentence += f" It labels {accuracy:.0%} of the sentences of {gold} rightly"
            sentence += f", where one label for all gets {guess:.0%}."
            sentence += " It was fitted on some of their phrases." * bool(fitted_note(scores))
    ends = [*idiomatic[:_PHRASES_AT_EACH_END], *literal[:_PHRASES_AT_EACH_END]]
    bars = [Bar(one_line(row["phrase"]), row["kappa"] or 0) for row in by_kappa(ends)]
    return Result(sentence, "Share of a phrase's uses that are literal", bars)
