"""The report's sections, in order, and what stands in each."""

from collections.abc import Callable, Iterator, Mapping

from phrasense.study.report import (
    attribute_tables,
    diagnostics,
    exploring,
    figures,
    idiom_tables,
    paper_tables,
    provenance,
    verdicts,
)
from phrasense.study.report.catalogue import SIGNS
from phrasense.study.report.elements import Chapter, Figure, Group, Table
from phrasense.study.report.results import Results, ScoredExperiment, by_kappa

Experiments = Mapping[str, ScoredExperiment]
Blocks = Iterator[Table | Figure]


def headlines(run: Results) -> list[Table]:
    attributes = [attribute_tables.headline(gold, each) for gold, each in run.golds.items()]
    return attributes + list(idiom_tables.headlines(run))


def sections(run: Results) -> list[Chapter]:
    def for_each_gold(blocks: Callable[[Results, str, Experiments], Blocks]) -> list[Group]:
        several = len(run.golds) > 1
        return [
            Group(list(blocks(run, gold, each)), f"Gold set: {gold}" * several, folded=place > 0)
            for place, (gold, each) in enumerate(run.golds.items())
        ]

    topics = [
        Group([attribute_tables.topics(e)], f"{e.gold}, {e.subset}", folded=place > 0)
        for place, e in enumerate(each for each in run.experiments if each.has_own_models)
    ]
    accuracy = [figures.accuracy(gold, each) for gold, each in run.golds.items()]
    coverage = diagnostics.corpus_files, diagnostics.coverage, diagnostics.skipped
    record = provenance.stages, provenance.versions, provenance.checksums
    return [
        Chapter(
            "findings",
            "The results in short",
            [Group(accuracy), Group(headlines(run), "The headline tables", folded=True)],
        ),
        Chapter(
            "paper",
            "Beside the paper",
            [
                Group([verdicts.verdicts(run), verdicts.matched(run)]),
                Group([verdicts.every_setting(run)], "The claims in every setting", folded=True),
                Group([paper_tables.counts(run)], "The data", folded=True),
                *for_each_gold(_paper),
            ],
        ),
        Chapter("sweep", "Number of topics", for_each_gold(_sweeps)),
        Chapter(
            "models",
            "Every model",
            [Group([provenance.models(run)], "What each is", True), *for_each_gold(_every_model)],
        ),
        Chapter("attributes", "By attribute", for_each_gold(_by_attribute)),
        Chapter("phrases", "Phrases"),
        Chapter("topics", "Topics", topics),
        Chapter("idioms", "Idioms", list(_idioms(run))),
        Chapter(
            "exploring",
            "Found in the corpus",
            [
                Group([exploring.attribute_words(run), exploring.discoveries(run)]),
                Group([exploring.word_senses(run)]),
            ],
        ),
        Chapter("convergence", "Convergence", [Group(list(_convergence(run)))]),
        Chapter(
            "corpus",
            "The corpus",
            [
                Group([table(run) for table in coverage]),
                Group([diagnostics.path_yields(run)], "Paths and patterns", folded=True),
            ],
        ),
        Chapter("run", "This run", [Group([table(run) for table in record])]),
    ]


def _paper(run: Results, gold: str, experiments: Experiments) -> Blocks:
    if "ten" in experiments:
        yield from paper_tables.ten_attributes(experiments["ten"])
    yield paper_tables.large_spaces(gold, experiments)
    yield paper_tables.best_attributes(gold, experiments)
    suppress = run.config.attributes.entropy_selection
    yield from paper_tables.sample_predictions(experiments["all"], suppress)
    yield paper_tables.correlations(experiments["all"])
    yield figures.factors(experiments["all"])


def _sweeps(run: Results, gold: str, experiments: Experiments) -> Blocks:
    if "ten" in experiments:
        yield from (figures.sweep(experiments["ten"], composition) for composition in SIGNS)


def _every_model(run: Results, gold: str, experiments: Experiments) -> Blocks:
    yield from map(attribute_tables.every_model, reversed(list(experiments.values())))
    extras = attribute_tables.slices, attribute_tables.confidence
    yield from (table for make in extras if (table := make(experiments["all"])).lines)


def _by_attribute(run: Results, gold: str, experiments: Experiments) -> Blocks:
    experiment = experiments["all"]
    for system in [experiment.leader, *experiment.own]:
        yield attribute_tables.by_attribute(experiment, system)
        yield attribute_tables.confusions(experiment, system)


def _idioms(run: Results) -> Iterator[Group]:
    model, phrases = next(iter(run.idioms.items()), ("", []))
    drawn = [figures.kappas(model, phrases)] if by_kappa(phrases) else []
    yield Group([*drawn, idiom_tables.kappas(run)], "κ as a figure and a table", folded=True)
    for name, task in idiom_tables.TASKS.items():
        tables = list(idiom_tables.every_model(run, name))
        yield Group(tables, task.title, folded=name == "sense_induction")


def _convergence(run: Results) -> Blocks:
    for gold, experiments in run.golds.items():
        if sampled := [experiment for experiment in experiments.values() if experiment.traces]:
            yield figures.traces(gold, sampled)
    yield diagnostics.topic_chains(run)
    yield diagnostics.idiom_chains(run)
