"""Look up scores and significance tests."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from phrasense.run.schemas.evaluation import Metric, Significance
from phrasense.study.report.catalogue import in_order, role
from phrasense.study.report.elements import PValue, Score

SIGNIFICANT = 0.05


class Entrant(NamedTuple):
    model: str
    composition: str | None = None


class Comparison(NamedTuple):
    difference: float
    p_value: PValue
    holm: PValue | None = None

    @property
    def better(self) -> bool:
        return self.difference > 0 and self.p_value < SIGNIFICANT


Record = TypeVar("Record", bound=Mapping[str, Any])


def having(rows: Sequence[Record], **wanted: Any) -> list[Record]:
    for key, value in wanted.items():
        rows = [row for row in rows if row[key] == value]
    return list(rows)


@dataclass(frozen=True)
class Scoreboard:
    """Scores and tests of the models of one `area`: attributes, idioms or senses."""

    area: str
    metrics: Sequence[Metric]
    tests: Sequence[Significance]

    def __bool__(self) -> bool:
        return bool(self.metrics)

    def where(self, **wanted: Any) -> "Scoreboard":
        return Scoreboard(self.area, having(self.metrics, **wanted), having(self.tests, **wanted))

    def distinct(self, column: str) -> list[Any]:
        return list(dict.fromkeys(row.get(column) for row in self.metrics))

    def row(self, system: Entrant, metric: str) -> Metric | None:
        rows = having(self.metrics, **system._asdict(), metric=metric)
        return next((row for row in rows if row["value"] is not None), None)

    def score(self, system: Entrant, metric: str, **marking: Any) -> Score | None:
        row = self.row(system, metric)
        return (
            Score(row["value"], row["low"], row["high"], row["seed_sd"], **marking) if row else None
        )

    def value(self, system: Entrant, metric: str) -> float | None:
        row = self.row(system, metric)
        return row["value"] if row else None

    def missing(self, system: Entrant) -> int | None:
        """For a user's system, how many items it left out."""
        row = self.row(system, "missing")
        return round(row["value"]) if row else None

    def answered(self, system: Entrant) -> int | None:
        """On how many items a precision rests, as a mean over the seeds."""
        row = self.row(system, "coverage")
        return round(row["value"] * row["items"]) if row else None

    def systems(self, metric: str) -> list[Entrant]:
        """Those that are scored by the metric, in the order of display."""
        found = {Entrant(r["model"], r["composition"]) for r in having(self.metrics, metric=metric)}
        models = in_order(self.area, (system.model for system in found))
        return sorted(found, key=lambda s: (models.index(s.model), s.composition or ""))

    def kind(self, system: Entrant) -> str:
        """Its `role`, or `circular` for a model that has seen the gold set's source."""
        notes = (row["note"] or "" for row in having(self.metrics, model=system.model))
        if any(note.startswith("circular") for note in notes):
            return "circular"
        return role(self.area, system.model)

    def label(self, system: Entrant) -> str:
        """The model's name, with a warning where its score is not to be taken as a model's."""
        kind = self.kind(system)
        return f"{system.model} ({kind})" if kind in ("baseline", "circular") else system.model

    def best(self, metric: str, *kinds: str) -> Entrant | None:
        values = {s: self.value(s, metric) for s in self.systems(metric) if self.kind(s) in kinds}
        known = {system: value for system, value in values.items() if value is not None}
        return max(known, key=known.__getitem__, default=None)

    def compare(self, system: Entrant, other: Entrant | None, metric: str) -> Comparison | None:
        """The paired test of `system` against `other`, whichever way round it is stored."""
        if other is None:
            return None
        composition = system.composition or other.composition
        for sign, first, second in ((1, system, other), (-1, other, system)):
            for row in having(self.tests, model=first.model, other=second.model, metric=metric):
                if row["composition"] == composition and row["p_value"] is not None:
                    holm = row.get("holm_p_value")
                    corrected = None if holm is None else PValue(holm)
                    return Comparison(sign * row["difference"], PValue(row["p_value"]), corrected)
        return None
