"""One gold set of a finished run, with what the run's models answered."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pyarrow.compute as pc

from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.run import layout
from phrasense.run.folder import Run
from phrasense.run.migrations import RETIRED_MODELS
from phrasense.run.schemas.attributes import GOLD_PHRASES, PREDICTIONS, Prediction
from phrasense.run.schemas.evaluation import METRICS, OWN_ANSWERS, Metric, Significance
from phrasense.run.schemas.idioms import JUDGEMENTS, PHRASES
from phrasense.study.attributes.evaluation.scoring import evaluate_stored
from phrasense.study.attributes.evaluation.systems import phrase_key, system_label
from phrasense.study.bench.answers import Answers, answer_rows, has_column, numbers, predictions
from phrasense.study.bench.gold_sets import TASKS, GoldSet, Item, attribute_names
from phrasense.study.bench.idiom_scores import evaluate_idioms
from phrasense.study.idioms.catalogue import MODELS as IDIOM_MODELS


@dataclass
class StoredSet:
    run: Run
    gold_set: GoldSet

    @classmethod
    def named(cls, directory: StrPath, name: str, answers: Any = None) -> "StoredSet":
        """Sets of one name are told apart as TASK/NAME, or by the column that `answers` has."""
        folder = Path(directory).expanduser()
        run = Run(folder, folder)  # Scores are not published, and are read where they were made.
        if not (sets := list(_scored_sets(run))):
            raise PhrasenseError(
                f"{folder.absolute()} has no scored gold set. Run the workflow there first, "
                "or name the folder that holds results/ with -d."
            )
        found = [each for each in sets if name in (each.name, f"{each.task}/{each.name}")]
        if len(found) > 1 and answers is not None:
            first = answer_rows(answers)[0]
            found = [each for each in found if has_column(first, TASKS[each.task].answer)]
        if len(found) != 1:
            problem = f"{name} names several gold sets" if found else f"The run has no set {name}"
            names = ", ".join(f"{each.task}/{each.name}" for each in found or sets)
            raise PhrasenseError(f"{problem}. Choose one of {names}.")
        return cls(run, found[0])

    @cached_property
    def items(self) -> list[Item]:
        return self.gold_set.items(self._files)

    def scores(self, given: Mapping[str, Answers]) -> tuple[list[Metric], list[Significance]]:
        """As the run would have scored them. A given system replaces the run's of that name."""
        gold_set = self.gold_set
        if gold_set.task != "attributes":
            stored = OWN_ANSWERS.rows(*self._matching(layout.OWN_ANSWERS))
            own = [row for row in stored if row["model"] in self._models - given.keys()]
            own += [row for system, answers in given.items() for row in numbers(system, answers)]
            return evaluate_idioms(gold_set, self._files, self.run.record.idioms.window, own)
        rows = [row for row in self._predictions if row["model"] not in given]
        names = attribute_names(self._files)
        for system, answers in given.items():
            rows += predictions(system, gold_set, self.items, answers, names)
        result = evaluate_stored(gold_set.gold, gold_set.subset, self._files, rows, analyse=False)
        return result.metrics, result.significance

    def with_answers(self, model: str) -> list[Item]:
        """The items that the model was asked, each with its answer as a system would give it."""
        by_model = self._choices() if self.gold_set.task == "attributes" else self._numbers()
        if model not in by_model:
            raise PhrasenseError(f"{model} has no answers here. Choose from {', '.join(by_model)}.")
        return [item | own for item, own in zip(self.items, by_model[model], strict=True) if own]

    def _choices(self) -> dict[str, list[Item | None]]:
        """A topic model's are those of its first seed."""
        found: dict[str, dict[tuple[str, ...], Item]] = {}
        for row in sorted(self._predictions, key=lambda r: (-(r["seed"] or 0), r["selection"])):
            own = found.setdefault(system_label(row["model"], row["composition"]), {})
            if row["selection"] == "esel" or phrase_key(row) not in own:
                own[phrase_key(row)] = {"attribute": row["ranking"], "selected": row["selected"]}
        keys = list(map(phrase_key, self.items))  # type: ignore[arg-type]
        return {model: list(map(own.get, keys)) for model, own in found.items()}

    def _numbers(self) -> dict[str, list[Item | None]]:
        task, found = TASKS[self.gold_set.task], {}
        artifact: Any = JUDGEMENTS if self.gold_set.task == "usage" else PHRASES
        for rows in map(artifact.rows, self._files["answers"]):
            values = {tuple(map(row.get, task.shown)): row[task.answer] for row in rows}
            keys = (tuple(map(item.get, task.shown)) for item in self.items)
            found[rows[0]["model"]] = [{task.answer: values[key]} for key in keys]
        return found  # type: ignore[return-value]

    def _path(self, place: str, **wildcards: str) -> Path:
        own = self.gold_set._asdict() | {"kind": self.gold_set.task}
        return self.run.path(place, **own | wildcards)

    def _matching(self, place: str) -> list[Path]:
        pattern = self._path(place, family="*", system="*")
        return sorted(pattern.parent.glob(pattern.name))

    @cached_property
    def _metrics(self) -> list[Metric]:
        is_idioms = self.gold_set.task != "attributes"
        return METRICS.rows(
            self._path(layout.IDIOM_METRICS if is_idioms else layout.ATTRIBUTE_METRICS)
        )

    @cached_property
    def _models(self) -> set[str]:
        """Those that the run scored last. Its folder may still have the answers of others."""
        retired = RETIRED_MODELS["attributes" if self.gold_set.task == "attributes" else "idioms"]
        return {row["model"] for row in self._metrics}.difference(retired)

    @cached_property
    def _predictions(self) -> list[Prediction]:
        """Of Controlled LDA, only those with the chosen number of topics."""
        topics = max(row["topics"] or 0 for row in self._metrics if row["chosen"])
        wanted = pc.field("topics").is_null() | (pc.field("topics") == topics)
        wanted &= pc.field("model").isin(self._models)
        paths = self._matching(layout.PREDICTIONS) + self._matching(layout.OWN_PREDICTIONS)
        return [row for path in paths for row in PREDICTIONS.read(path).filter(wanted).to_pylist()]

    @cached_property
    def _files(self) -> dict[str, Any]:
        gold_set, gold = self.gold_set, self._path(self.gold_set.places(False)["gold"])
        if gold_set.task != "attributes":
            models = [name for name in IDIOM_MODELS if name in self._models]
            answers = layout.MODEL_USAGE if gold_set.task == "usage" else layout.MODEL_PHRASES
            return {
                "gold": gold,
                "answers": [self._path(answers, model=name) for name in models],
                "alone": [self._path(layout.MODEL_USAGE_ALONE, model=name) for name in models],
            } | layout.locate_all(self.run.tables, layout.IDIOM_INPUTS, priors="grounded")
        # Users' phrases have no documents, though their set may be called semcor.
        is_semcor = any(GOLD_PHRASES.read(gold, ["document"])["document"].to_pylist())
        fitted = layout.WORDNET_GOLD if is_semcor else gold_set.gold
        places = gold_set.places(is_semcor) | {
            "pattern_vectors": layout.COUNTED_VECTORS,
            "counts": layout.PSEUDO_DOCUMENTS,
            "links": layout.ADJECTIVE_LINKS,
            "gloss_phrases": layout.GLOSS_PHRASES,
        }
        return {key: self._path(at, gold=fitted, model="pattern_vsm") for key, at in places.items()}


def _scored_sets(run: Run) -> Iterator[GoldSet]:
    for place in (layout.ATTRIBUTE_METRICS, layout.IDIOM_METRICS):
        for path in sorted(run.tables.glob(re.sub(r"\{\w+\}", "*", place))):
            first, second = path.parts[-3:-1]
            is_idioms = place == layout.IDIOM_METRICS
            yield GoldSet(first, second) if is_idioms else GoldSet("attributes", first, second)
