"""The systems that a config lists: which gold sets each answers, and its answers for one."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from phrasense.errors import PhrasenseError
from phrasense.study.attributes.catalogue import MODELS as ATTRIBUTE_MODELS
from phrasense.study.bench.answers import Answers, answer_rows, narrowed, read_answers, rows_of
from phrasense.study.bench.gold_sets import GoldSet, attribute_names, set_name
from phrasense.study.bench.models import Context, model_answers, tasks_of
from phrasense.study.idioms.catalogue import BASELINES
from phrasense.study.idioms.catalogue import MODELS as IDIOM_MODELS

_TAKEN = {*ATTRIBUTE_MODELS, *IDIOM_MODELS, *BASELINES}


def system_name(path: str | Path) -> str:
    """The file's stem, or its whole name if one of phrasense's models is called so."""
    return Path(path).name if Path(path).stem in _TAKEN else Path(path).stem


def file_name(system: str) -> str:
    return re.sub(r"[^\w.-]", "_", system)


def is_model(path: str) -> bool:
    return Path(path).suffix == ".py"


def own_systems(paths: Sequence[str], sets: Sequence[GoldSet]) -> dict[GoldSet, dict[str, str]]:
    """For each gold set, the files that answer it, by their systems' `file_name`."""
    found: dict[GoldSet, dict[str, str]] = {each: {} for each in sets}
    for path in paths:
        for each in _answered(path, sets):
            other = found[each].setdefault(file_name(system_name(path)), path)
            if other != path:
                raise PhrasenseError(
                    f"{other} and {path} both answer {each.name} as one system. Rename one."
                )
    return {each: found[each.whole] | found[each] for each in sets}


def _answered(path: str, sets: Sequence[GoldSet]) -> list[GoldSet]:
    if is_model(path):
        tasks = tasks_of(Path(path))
        if not (answered := [each for each in sets if each.task in tasks]):
            raise PhrasenseError(f"{path} has no gold set to be scored on. Add idioms.ratings.")
        return answered
    rows = answer_rows(path)
    first_rows = list({set_name(row["id"]): row for row in reversed(rows)}.values())
    for row in reversed(first_rows):
        if not any(rows_of([row], each) for each in sets):
            raise row.error(
                f"{row['id']!r:.80} is no id of this run's gold sets for such answers. "
                "Take the ids from: phrasense gold NAME --output gold.csv"
            )
    return [each for each in sets if rows_of(first_rows, each)]


def system_answers(
    path: str, gold_set: GoldSet, files: Mapping[str, Any], seed: int, suppress: str
) -> Answers:
    """`files` are the set's `places`, those of its whole as `whole_NAME`, and a model's corpus."""
    items = gold_set.items(files)
    names = attribute_names(files) if gold_set.task == "attributes" else []
    if is_model(path):
        context = Context(names, [], seed, files)
        return model_answers(Path(path), gold_set.task, items, context, suppress)
    rows = answer_rows(path)
    if own := rows_of(rows, gold_set):
        return read_answers(own, gold_set, items)
    whole = gold_set.whole.items({name: files[f"whole_{name}"] for name in _own_places(files)})
    answers = read_answers(rows_of(rows, gold_set.whole), gold_set.whole, whole)
    return narrowed(answers, whole, items, names)


def _own_places(files: Mapping[str, Any]) -> list[str]:
    return [name.removeprefix("whole_") for name in files if name.startswith("whole_")]
