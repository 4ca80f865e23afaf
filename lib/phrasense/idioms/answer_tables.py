"""A query's answers as a table for a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from phrasense.files import StrPath, Value
from phrasense.files.output import check_output
from phrasense.files.tables import Table, read_table
from phrasense.files.tables.writing import Cells, write_beside, write_table
from phrasense.idioms.queries import Idioms

_JUDGED = {"label": str, "literal": float, "kappa": float, "match": str, "model": str}
_JUDGED |= {"reason": str}
_DESCRIBED = {"phrase": str, "kappa": float, "low": float, "high": float, "frequency": int}
_DESCRIBED |= {"sentences": int, "omega": str, "model": str, "reason": str}


def label_of(literal: float | None) -> str | None:
    return None if literal is None else "literal" if literal > 0.5 else "idiomatic"


def judge_table(idioms: Idioms, table: Table, output: StrPath) -> list[bool]:
    """Write a table of phrase and sentence again with the answers. Says which rows got one."""
    check_output(output, [table])
    given, answered = read_table(table, ["phrase", "sentence"]), []

    def rows() -> Iterator[tuple[Mapping[str, Value], Cells]]:
        verdicts = idioms.judge((row["phrase"], row["sentence"]) for row in given)
        for row, verdict in zip(given, verdicts, strict=True):
            answered.append(verdict["reason"] is None)
            yield row.given, {**cast(Cells, verdict), "label": label_of(verdict["literal"])}

    write_beside(output, _JUDGED, rows())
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
