"""Read a system's answers from a table, and put them in the form that the run's models have."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from phrasense.attributes.inventory import canonical_name, split_list
from phrasense.errors import PhrasenseError, say_once
from phrasense.files.tables import TableRow, read_table
from phrasense.files.tables.header import column_key
from phrasense.run.schemas.attributes import Prediction
from phrasense.run.schemas.evaluation import OwnAnswer
from phrasense.study.bench.gold_sets import TASKS, GoldSet, Item, set_name

_LITERAL = dict.fromkeys(["literal", "true", "yes"], 1.0)
_LITERAL |= dict.fromkeys(["idiomatic", "false", "no"], 0.0)
_NAMES_SHOWN = 5


class Choice(NamedTuple):
    """Attributes, the best first. `selected` is scored where the paper's models use ESel."""

    ranking: Sequence[str]
    selected: Sequence[str] | None = None
    confidence: float | None = None


# By id: a Choice, or else λ or κ, or None where the system declines to give one.
Answers = dict[str, Any]


def answer_rows(source: Any, tasks: Collection[str] = TASKS) -> list[TableRow]:
    """The rows of a table of predictions, each with an id of its own."""
    columns = [TASKS[task].answer for task in tasks]
    rows = read_table(source, ["id"], ["selected", "confidence"], one_of=columns)
    if not rows:
        name = source if isinstance(source, str | Path) else "The table"
        raise PhrasenseError(f"{name} has no rows. Give it one for each item of the gold set.")
    lines: dict[str, int] = {}
    for row in rows:
        if (first := lines.setdefault(row.filled("id"), row.line)) != row.line:
            raise row.error(f"the id {row['id']} is on line {first} too. Keep one of the two.")
    return rows


def read_answers(rows: Sequence[TableRow], gold_set: GoldSet, items: Sequence[Item]) -> Answers:
    known, column = {item["id"] for item in items}, TASKS[gold_set.task].answer
    for row in (row for row in rows if row["id"] not in known):
        raise row.error(
            f"{row['id']!r:.80} is no id of {gold_set.name}. "
            f"Take the ids from: phrasense gold {gold_set.name} --output gold.csv"
        )
    return {
        row["id"]: _choice(row) if column == "attribute" else _number(row, column) for row in rows
    }


def _choice(row: TableRow) -> Choice:
    ranking, selected = split_list(row["attribute"]), split_list(row["selected"])
    return Choice(ranking, selected if has_column(row, "selected") else None, _number(row))


def has_column(row: TableRow, column: str) -> bool:
    return column in map(column_key, row.given)


def _number(row: TableRow, column: str = "confidence") -> float | None:
    if not row[column]:
        return None
    if column == "literal" and row[column].lower() in _LITERAL:
        return _LITERAL[row[column].lower()]
    value = row.number(column)
    if column != "kappa" and not 0 <= value <= 1:
        raise row.error(f"'{column}' is {row[column]}. Give a probability, from 0 to 1.")
    return value


def narrowed(
    answers: Answers, whole: Sequence[Item], part: Sequence[Item], names: Collection[str]
) -> Answers:
    """Choices among all attributes, as choices among `names`, if they were made for every item."""
    wider = {item["id"].rpartition("-")[2]: item["id"] for item in whole}
    ids = {item["id"]: wider.get(item["id"].rpartition("-")[2]) for item in part}
    if None in ids.values():
        return {}

    def kept(given: Sequence[str]) -> list[str]:
        return [name for name in given if canonical_name(name) in names]

    return {
        own: Choice(kept(choice.ranking), choice.selected and kept(choice.selected))
        for own, wide in ids.items()
        if (choice := answers.get(str(wide)))
    }


def predictions(
    system: str, gold_set: GoldSet, items: Sequence[Item], answers: Answers, names: Collection[str]
) -> Iterator[Prediction]:
    strange: set[str] = set()
    for item in (item for item in items if item["id"] in answers):
        choice = answers[item["id"]]
        ranking = list(dict.fromkeys(map(canonical_name, choice.ranking)))
        strange.update(ranking)
        selected = ranking[:1] if choice.selected is None else map(canonical_name, choice.selected)
        row: Any = item | {"gold": gold_set.gold, "subset": gold_set.subset, "model": system}
        row |= dict.fromkeys(["composition", "topics", "seed"])
        row |= {"ranking": ranking, "share": choice.confidence}
        yield row | {"selection": "esel", "selected": sorted(set(selected))}
        yield row | {"selection": "mpc", "selected": ranking[:1]}
    if strange := strange.difference(names):
        say_once(
            f"{system} gives names that are not among the attributes of {gold_set.name}, and so "
            f"count as wrong ({len(strange):,} in all): {', '.join(sorted(strange)[:_NAMES_SHOWN])}"
        )


def numbers(system: str, answers: Mapping[str, float | None]) -> list[OwnAnswer]:
    return [OwnAnswer(model=system, id=own, value=value) for own, value in answers.items()]


def rows_of(rows: Sequence[TableRow], gold_set: GoldSet) -> list[TableRow]:
    """A table in the config may hold answers for several gold sets."""
    column = TASKS[gold_set.task].answer
    return [row for row in rows if set_name(row["id"]) == gold_set.name and has_column(row, column)]
