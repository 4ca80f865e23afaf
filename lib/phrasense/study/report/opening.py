"""The report's first screen and the summary's first lines: one plain result for each question."""

from collections.abc import Sequence
from typing import NamedTuple

from phrasense.run.layout import SEMCOR_GOLD, WORDNET_GOLD
from phrasense.study.bench.systems import system_name
from phrasense.study.report.elements import counted, one_line
from phrasense.study.report.findings import DEFAULT_MODEL, extremes
from phrasense.study.report.results import PAPERS_IDIOM_MODEL, Results, ScoredExperiment, by_kappa
from phrasense.study.report.scores import Entrant

_IDIOM_MODELS = {
    PAPERS_IDIOM_MODEL: "the paper's model",
    "sentence_classifier": "phrasense's default model, which was fitted on other text,",
    "one_label": "one label for all",
}
_SYSTEMS_SHOWN = 3
_PHRASES_AT_EACH_END = 3
_NAMES_SHOWN = 12
_GOLD_NAMES = {SEMCOR_GOLD: "SemCor", WORDNET_GOLD: "WordNet's examples"}


class Bar(NamedTuple):
    label: str
    share: float
    is_main: bool = True


class Result(NamedTuple):
    """`caption` says what the bars show."""

    sentence: str
    caption: str = ""
    bars: Sequence[Bar] = ()
    note: str = ""


def own_inputs(run: Results) -> list[str]:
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
    if systems := dict.fromkeys(map(system_name, config.systems)):
        said.append(f"Your systems stand beside the papers': {', '.join(systems)}.")
    return said


def attribute_result(run: Results) -> Result:
    """On the user's gold set if there is one, and otherwise on real text."""
    experiments = next(iter(run.golds.values()))
    experiment, whole = experiments.get("ten", experiments["all"]), experiments["all"]
    scores = experiment.scores.where(selection="mpc")
    lda, counts = (_composed(experiment, name) for name in ("controlled_lda", "dependency_vsm"))
    named = {"The paper's topic model": lda, "The paper's plain counts": counts}
    named |= {f"Yours: {system.model}": system for system in experiment.own[:_SYSTEMS_SHOWN]}
    if scores.kind(DEFAULT_MODEL) != "circular":
        named["phrasense's default model"] = DEFAULT_MODEL
    if baseline := scores.best("top1", "baseline"):
        named[f"Baseline: {baseline.model.replace('_', ' ')}"] = baseline
    bars = [
        Bar(name, share, system in (lda, counts))
        for name, system in named.items()
        if (share := scores.value(system, "top1")) is not None
    ]
    sentence = (
        f"Trained on this corpus, the paper's topic model is right for {bars[0].share:.0%} of "
        f"{counted(experiment.size, f'{experiment.split} phrase')} of "
        f"{_GOLD_NAMES.get(experiment.gold, experiment.gold)}, among {len(experiment.names):,} "
        "attributes."
    )
    if whole is not experiment and len(whole.names) > len(experiment.names):
        share = whole.scores.where(selection="mpc").value(_composed(whole, lda.model), "top1")
        sentence += f" Among {len(whole.names):,} it is right for {share:.0%}."
    caption = f"Share right among {len(experiment.names):,} attributes"
    note = "Blue was learnt from this corpus. The default model and the baseline use no corpus."
    return Result(sentence, caption, bars, note)


def _composed(experiment: ScoredExperiment, model: str) -> Entrant:
    return next(system for system in experiment.systems if system.model == model)


def idiom_result(run: Results) -> Result:
    phrases = next(iter(run.idioms.values()), [])
    idiomatic, literal = extremes(phrases)
    sentence = (
        f"From this corpus, the paper's model can judge {len(by_kappa(phrases)):,} of "
        f"{counted(len(phrases), 'phrase')}. It finds {len(idiomatic):,} mostly idiomatic, and "
        f"{len(literal):,} mostly literal."
    )
    usage, notes = run.scores["idiom_usage"].where(subset="all"), []
    for gold in usage.distinct("gold")[:1]:
        scores = usage.where(gold=gold, metric="accuracy")
        for model, name in _IDIOM_MODELS.items():
            if row := scores.row(Entrant(model), "accuracy"):
                notes.append(f"{name} {row['value']:.0%} of {row['items']:,}")
        notes[:1] = [f"Sentences of the gold set {gold} judged rightly: {n}" for n in notes[:1]]
    ends = [*idiomatic[:_PHRASES_AT_EACH_END], *literal[:_PHRASES_AT_EACH_END]]
    bars = [Bar(one_line(row["phrase"]), row["kappa"] or 0) for row in by_kappa(ends)]
    note = "; ".join(notes) + "." * bool(notes)
    return Result(sentence, "Share of a phrase's uses that are literal", bars, note)
