"""Look up scores and significance tests."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from phrasense.artifacts import Row
from phrasense.report.catalogue import describe, in_order
from phrasense.report.elements import PValue, Score

SIGNIFICANT = 0.05


class System(NamedTuple):
    model: str
    composition: str | None = None


class Comparison(NamedTuple):
    difference: float
    p_value: PValue

    @property
    def better(self) -> bool:
        return self.difference > 0 and self.p_value < SIGNIFICANT


def having(rows: Sequence[Row], **wanted: Any) -> list[Row]:
    return [row for row in rows if all(row[key] == value for key, value in wanted.items())]


@dataclass(frozen=True)
class Scores:
    """Rows of METRICS and of SIGNIFICANCE. `area` is that of their models in the catalogue."""

    area: str
    metrics: Sequence[Row]
    tests: Sequence[Row]

    def __bool__(self) -> bool:
        return bool(self.metrics)

    def where(self, **wanted: Any) -> "Scores":
        return Scores(self.area, having(self.metrics, **wanted), having(self.tests, **wanted))

    def distinct(self, column: str) -> list[Any]:
        return list(dict.fromkeys(row[column] for row in self.metrics))

    def row(self, system: System, metric: str) -> Row | None:
        rows = having(self.metrics, **system._asdict(), metric=metric)
        return next((row for row in rows if row["value"] is not None), None)

    def score(self, system: System, metric: str, **marking: Any) -> Score | None:
        row = self.row(system, metric)
        return (
            Score(row["value"], row["low"], row["high"], row["seed_sd"], **marking) if row else None
        )

    def value(self, system: System, metric: str) -> float | None:
        row = self.row(system, metric)
        return row["value"] if row else None

    def systems(self, metric: str) -> list[System]:
        """Those that are scored by the metric, in the order of display."""
        found = {System(r["model"], r["composition"]) for r in having(self.metrics, metric=metric)}
        models = in_order(self.area, (system.model for system in found))
        return sorted(found, key=lambda s: (models.index(s.model), s.composition or ""))

    def kind(self, system: System) -> str:
        """As in the catalogue, or `circular` for a model that has seen the gold set's source."""
        notes = (row["note"] or "" for row in having(self.metrics, model=system.model))
        if any(note.startswith("circular") for note in notes):
            return "circular"
        return describe(self.area, system.model).kind

    def label(self, system: System) -> str:
        """The model's name, with a warning where its score is not to be taken as a model's."""
        kind = self.kind(system)
        return f"{system.model} ({kind})" if kind in ("baseline", "circular") else system.model

    def best(self, metric: str, *kinds: str) -> System | None:
        values = {s: self.value(s, metric) for s in self.systems(metric) if self.kind(s) in kinds}
        known = {system: value for system, value in values.items() if value is not None}
        return max(known, key=known.__getitem__, default=None)

    def compare(self, system: System, other: System | None, metric: str) -> Comparison | None:
        """The paired test of `system` against `other`, whichever way round it is stored."""
        if other is None:
            return None
        composition = system.composition or other.composition
        for sign, first, second in ((1, system, other), (-1, other, system)):
            for row in having(self.tests, model=first.model, other=second.model, metric=metric):
                if row["composition"] == composition and row["p_value"] is not None:
                    return Comparison(sign * row["difference"], PValue(row["p_value"]))
        return None
