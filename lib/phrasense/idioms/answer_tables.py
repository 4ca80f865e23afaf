"""A query's answers as a table for a spreadsheet."""

from collections.abc import Iterator, Sequence
from typing import cast

from phrasense.artifacts import StrPath
from phrasense.idioms.queries import Idioms
from phrasense.table_writing import Cells, carried_names, write_table
from phrasense.tables import read_table

_JUDGED = {"label": str, "literal": float, "kappa": float, "match": str, "model": str}
_JUDGED |= {"reason": str}
_DESCRIBED = {"phrase": str, "kappa": float, "low": float, "high": float, "frequency": int}
_DESCRIBED |= {"sentences": int, "omega": str, "model": str, "reason": str}


def label_of(literal: float | None) -> str | None:
    return None if literal is None else "literal" if literal > 0.5 else "idiomatic"


def judge_table(idioms: Idioms, table: StrPath, output: StrPath) -> list[bool]:
    """Write a table of phrase and sentence again with the answers. Says which rows got one."""
    given, answered = read_table(table, ["phrase", "sentence"]), []
    own = dict.fromkeys(name for row in given for name in row.given) or ["phrase", "sentence"]
    names = carried_names(own, _JUDGED)

    def rows() -> Iterator[Cells]:
        verdicts = idioms.judge((row["phrase"], row["sentence"]) for row in given)
        for row, verdict in zip(given, verdicts, strict=True):
            answered.append(verdict["reason"] is None)
            carried = {names[k]: None if v is None else str(v) for k, v in row.given.items()}
            yield {**cast(Cells, verdict), "label": label_of(verdict["literal"]), **carried}

    write_table(output, dict.fromkeys(names.values(), str) | _JUDGED, rows())
    return answered


def describe_table(idioms: Idioms, phrases: Sequence[str], output: StrPath) -> list[bool]:
    """Write each phrase's κ and ω. Says which phrases got a κ."""
    answered = []

    def rows() -> Iterator[Cells]:
        for row in idioms.describe(phrases):
            answered.append(row["reason"] is None)
            shares = zip(row["words"] or [], row["omega"] or [], strict=False)
            omega = "; ".join(f"{word} {share:.2f}" for word, share in shares)
            yield {**cast(Cells, row), "omega": omega or None}

    write_table(output, _DESCRIBED, rows())
    return answered
