"""`gold` and `score`: hand out a finished run's gold set, and score answers to it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from phrasense.errors import PhrasenseError, say_once
from phrasense.files import StrPath
from phrasense.study.attributes.evaluation.systems import system_label
from phrasense.study.bench.answers import answer_rows, read_answers
from phrasense.study.bench.gold_sets import Item
from phrasense.study.bench.stored import StoredSet
from phrasense.study.bench.systems import system_name
from phrasense.study.statistics.corrections import with_holm

_NAMES = ("system", "other", "subset", "metric")
_SCORE_KEYS = ("value", "low", "high", "seed_sd", "items", "note")
_TEST_KEYS = ("difference", "p_value", "holm_p_value", "items")


def gold(directory: StrPath, name: str, model: str | None = None) -> list[Item]:
    """The items of a gold set. With `model`, each also has that model's answer."""
    stored = StoredSet.named(directory, name)
    if not stored.items:
        raise PhrasenseError(f"The gold set {name} has no items. Choose another.")
    return stored.with_answers(model) if model else stored.items


def score(
    directory: StrPath, name: str, systems: Iterable[StrPath] | Mapping[str, Any]
) -> list[dict[str, Any]]:
    """A row for each score of the systems and of the run's models, and then for each test.

    `systems` are files of predictions, or by name, files and pandas or Arrow tables.
    """
    if not isinstance(systems, Mapping):
        paths = [systems] if isinstance(systems, str | Path) else list(systems)
        if len(systems := {system_name(path): path for path in paths}) < len(paths):
            raise PhrasenseError("A file's stem names its system, so no two may share one.")
    stored = StoredSet.named(directory, name, next(iter(systems.values()), None))
    gold_set, task = stored.gold_set, stored.gold_set.task
    metrics, tests = stored.scores(
        {
            system: read_answers(answer_rows(table, [task]), gold_set, stored.items)
            for system, table in systems.items()
        }
    )
    for row in metrics:
        if row["metric"] == "missing" and row["subset"] == gold_set.subset and row["value"]:
            missing = f"{row['value']:,.0f} of the {row['items']:,} ids"
            say_once(f"{row['model']} has no row for {missing}. They count as wrong.")
    rows = [_line(row, _SCORE_KEYS) for row in metrics]
    rows += [_line(row, _TEST_KEYS) for row in with_holm(tests)]
    return list({tuple(map(row.get, _NAMES)): row for row in rows}.values())


def _line(row: Mapping[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    """A score under ESel gets a name of its own, unless the selection can't change it."""
    metric, composition = row["metric"], row.get("composition")
    if row.get("selection") == "esel" and metric not in ("top1", "top5", "missing"):
        metric = f"esel_{metric}"
    line = {"system": system_label(row["model"], composition)}
    line |= {"other": system_label(row["other"], composition)} if "other" in row else {}
    line |= {"subset": row["subset"], "metric": metric}
    line |= {key: np.asarray(row.get(key)).item() for key in keys}
    return line | {"split": row.get("split", "test")}
