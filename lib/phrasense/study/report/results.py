"""A finished run's tables, read when they are first needed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from phrasense.run import layout
from phrasense.run.config.loading import Config
from phrasense.run.folder import Run
from phrasense.run.schemas import attributes, corpus, idioms
from phrasense.run.schemas.attributes import AttributeScore, GoldPhrase, Prediction, TracePoint
from phrasense.run.schemas.evaluation import METRICS, SIGNIFICANCE
from phrasense.run.schemas.idioms import Description
from phrasense.study.attributes.catalogue import PAPER_MODELS
from phrasense.study.attributes.evaluation.systems import in_order_of, phrase_key
from phrasense.study.attributes.evidence.vectors import WordVectors
from phrasense.study.attributes.gold.query_source import query_source
from phrasense.study.bench.systems import file_name
from phrasense.study.idioms.catalogue import MODELS as IDIOM_MODELS
from phrasense.study.report.elements import counted
from phrasense.study.report.scores import Entrant, Scoreboard, having

SUBSETS = ("ten", "property", "all")
PAPERS_IDIOM_MODEL = "compositional_lda"
AREAS = {
    "attributes": "attributes",
    "idiom_usage": "idioms",
    "idiom_ratings": "idioms",
    "sense_induction": "senses",
}


@dataclass
class ScoredExperiment:
    """One subset of one gold set's attributes. `every_score` has all splits, slices and topics."""

    gold: str
    subset: str
    run: "Results"
    every_score: Scoreboard

    @property
    def models_of(self) -> str:
        return self.run.config.attributes.models_of(self.gold)

    @property
    def has_own_models(self) -> bool:
        return self.models_of == self.gold

    def locate(self, place: str, **wildcards: object) -> Path:
        """Of Controlled LDA's tables, those at the chosen number of topics and the first seed."""
        is_fitted = place in (layout.COUNTED_VECTORS, layout.SAMPLED_VECTORS)
        own = {
            "gold": self.models_of if is_fitted else self.gold,
            "subset": self.subset,
            "topics": self.topics,
            "seed": self.run.seeds[0],
        }
        return self.run.path(place, **own | wildcards)

    @cached_property
    def split(self) -> str:
        """The phrases that are reported: the test phrases, if there are any."""
        return "test" if self.every_score.where(subset=self.subset, split="test") else "development"

    @cached_property
    def scores(self) -> Scoreboard:
        return self.scores_of(self.subset, self.split)

    def scores_of(self, subset: str, split: str) -> Scoreboard:
        """At the chosen number of topics."""
        scores = self.every_score.where(subset=subset, split=split)
        return Scoreboard(scores.area, having(scores.metrics, chosen=True), scores.tests)

    @cached_property
    def topics(self) -> int:
        return self.scores.where(model="controlled_lda").distinct("topics")[0]

    @cached_property
    def development(self) -> Scoreboard:
        return self.scores_of(self.subset, "development").where(selection="mpc")

    @cached_property
    def leader(self) -> Entrant:
        """The best model on the development phrases, or on the test phrases if there are none."""
        choice = (self.development or self.scores.where(selection="mpc")).best("top1", "model")
        assert choice, "The paper's models are in every experiment."
        return choice

    @cached_property
    def systems(self) -> list[Entrant]:
        """Each model once, with the composition that is better on development phrases, or add."""
        chosen: dict[str, Entrant] = {}
        for system in self.scores.systems("top1"):
            rivals = chosen.get(system.model, system), system
            chosen[system.model] = max(rivals, key=lambda s: self.development.value(s, "top1") or 0)
        return list(chosen.values())

    @cached_property
    def names(self) -> list[str]:
        return attributes.ATTRIBUTES.read(self.locate(layout.ATTRIBUTE_INPUTS["attributes"]))[
            "name"
        ].to_pylist()

    @cached_property
    def phrases(self) -> list[GoldPhrase]:
        return attributes.GOLD_PHRASES.rows(self.locate(layout.ATTRIBUTE_INPUTS["phrases"]))

    @property
    def size(self) -> int:
        return len(having(self.phrases, split=self.split))

    @cached_property
    def _attribute_scores(self) -> list[AttributeScore]:
        rows = attributes.ATTRIBUTE_SCORES.rows(self.locate(layout.ATTRIBUTE_SCORES))
        return having(rows, split=self.split)

    def attribute_scores(self, system: Entrant, selection: str) -> list[AttributeScore]:
        return having(self._attribute_scores, **system._asdict(), selection=selection)

    def predictions(self, system: Entrant, selection: str) -> list[Prediction]:
        """In the order of `phrases`. A topic model's are those of the first seed."""
        wanted = (pc.field("model") == system.model) & (pc.field("selection") == selection)
        for column, value in (
            ("composition", system.composition),
            ("topics", self.topics),
            ("seed", self.run.seeds[0]),
        ):
            wanted &= pc.field(column).is_null() | (pc.field(column) == value)
        columns = [*attributes.GOLD_PHRASES.columns, "selected", "ranking"]
        found = {
            phrase_key(row): row
            for table in self._prediction_tables
            for row in table.filter(wanted).select(columns).to_pylist()
        }
        return in_order_of(self.phrases, found)

    @cached_property
    def _prediction_tables(self) -> list[pa.Table]:
        pattern = self.locate(layout.PREDICTIONS, family="*")
        own = (self.locate(layout.OWN_PREDICTIONS, system=file_name(s.model)) for s in self.own)
        paths = [*sorted(pattern.parent.glob(pattern.name)), *own]
        return list(map(attributes.PREDICTIONS.read, paths))

    @cached_property
    def own(self) -> list[Entrant]:
        """The user's systems."""
        return [system for system in self.systems if self.scores.kind(system) == "own"]

    def vectors(self, model: str) -> WordVectors:
        place = layout.COUNTED_VECTORS if PAPER_MODELS[model].components else layout.SAMPLED_VECTORS
        return WordVectors(
            attributes.VECTORS.read(self.locate(place, model=model)), len(self.names)
        )

    @cached_property
    def traces(self) -> dict[int, list[TracePoint]]:
        """By seed. Where no word is frequent enough, no chain ran."""
        seeds = self.run.seeds if self.has_own_models else ()
        paths = {seed: self.locate(layout.TRACE, seed=seed) for seed in seeds}
        return {seed: rows for seed, path in paths.items() if (rows := attributes.TRACE.rows(path))}


@dataclass(frozen=True, kw_only=True)
class Results(Run):
    """A run with the config and the corpus's `sources` that its rules were given."""

    config: Config
    sources: Sequence[str]

    @property
    def tables(self) -> Path:
        """Scores are not published, and are read where they were made."""
        return self.folder

    @property
    def seeds(self) -> range:
        return range(self.config.seed, self.config.seed + self.config.attributes.seeds)

    @cached_property
    def scores(self) -> dict[str, Scoreboard]:
        """By task."""
        metrics = METRICS.rows(self.path(layout.METRICS))
        tests = SIGNIFICANCE.rows(self.path(layout.SIGNIFICANCE))
        return {
            task: Scoreboard(area, metrics, tests).where(task=task) for task, area in AREAS.items()
        }

    @cached_property
    def golds(self) -> dict[str, dict[str, ScoredExperiment]]:
        """The experiments that have phrases, by gold set and subset. The user's sets are first."""
        golds: dict[str, dict[str, ScoredExperiment]] = {}
        settings = self.config.attributes
        for gold in dict.fromkeys([*settings.gold, layout.SEMCOR_GOLD, layout.WORDNET_GOLD]):
            scores = self.scores["attributes"].where(gold=gold)
            for subset in (name for name in SUBSETS if name in scores.distinct("subset")):
                golds.setdefault(gold, {})[subset] = ScoredExperiment(gold, subset, self, scores)
        return golds

    @property
    def experiments(self) -> list[ScoredExperiment]:
        return [experiment for gold in self.golds.values() for experiment in gold.values()]

    @cached_property
    def files(self) -> list[corpus.FileAccount]:
        """What was read from each corpus file."""
        folders = (self.path(layout.SOURCE, source=source) for source in self.sources)
        return corpus.SOURCE.rows(*(folder / "source.parquet" for folder in folders))

    def attributes_of(self, gold: str, subset: str) -> list[attributes.Attribute]:
        place = layout.ATTRIBUTE_INPUTS["attributes"]
        return attributes.ATTRIBUTES.rows(self.path(place, gold=gold, subset=subset))

    @cached_property
    def own_attributes(self) -> list[attributes.Attribute]:
        """Those of the user's inventory, if there is one."""
        if not self.config.attributes.inventory:
            return []
        return self.attributes_of(query_source(self.config.attributes).gold, "all")

    @cached_property
    def corpus_name(self) -> str:
        paths = self.config.corpus.paths
        named = ["NLTK's prose corpora" if p == "nltk" else Path(p).name for p in paths[:3]]
        return ", ".join(named) + f" and {len(paths) - 3:,} more" * (len(paths) > 3)

    @property
    def corpus_description(self) -> str:
        return f"{self.corpus_name} ({counted(self.total('tokens'), 'token')})"

    @cached_property
    def claims(self) -> list[attributes.Claim]:
        is_judged = self.config.attributes.scores_semcor
        return attributes.CLAIMS.rows(self.path(layout.CLAIMS)) if is_judged else []

    def total(self, count: str) -> int:
        return sum(file[count] for file in self.files)  # type: ignore[literal-required]

    @cached_property
    def idioms(self) -> dict[str, list[Description]]:
        """Each model's phrases, with the paper's model first and then the best."""
        rows = idioms.PHRASES.rows(self.path(layout.IDIOM_PHRASES))
        order = [PAPERS_IDIOM_MODEL, *reversed(IDIOM_MODELS)]
        by_model = {model: having(rows, model=model) for model in order}
        return {model: phrases for model, phrases in by_model.items() if phrases}


def by_kappa(phrases: Sequence[Description]) -> list[Description]:
    """The phrases that have a κ, the most idiomatic first."""
    judged = (row for row in phrases if row["kappa"] is not None)
    return sorted(judged, key=lambda row: (row["kappa"], row["phrase"]))
