"""A run's gold sets as users see them: named, and with an id for each item."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from phrasense.files import StrPath
from phrasense.run import layout
from phrasense.run.schemas.attributes import ATTRIBUTES, GOLD_PHRASES
from phrasense.run.schemas.idioms import RATINGS_GOLD, USAGE_GOLD
from phrasense.study.attributes.training import restricted

Item = dict[str, Any]


class Task(NamedTuple):
    """An item is made of the `shown` columns, and `label` is right. Systems give an `answer`."""

    shown: tuple[str, ...]
    label: dict[str, type]
    answer: str


TASKS = {
    "attributes": Task(
        ("adjective", "noun", "sentence", "document"), {"attributes": list}, "attribute"
    ),
    "usage": Task(("phrase", "sentence"), {"label": str}, "literal"),
    "ratings": Task(("phrase",), {"rating": float}, "kappa"),
}


class GoldSet(NamedTuple):
    """`subset` says among which attributes the answers are chosen."""

    task: str
    gold: str
    subset: str = "all"

    @property
    def name(self) -> str:
        return self.gold if self.subset == "all" else f"{self.gold}.{self.subset}"

    @property
    def whole(self) -> "GoldSet":
        return self._replace(subset="all")

    def places(self, is_semcor: bool) -> dict[str, str]:
        """The tables that `items` reads. SemCor's experiments hold only its test phrases."""
        if self.task != "attributes":
            return {"gold": layout.IDIOM_GOLD.format(kind=self.task, gold=self.gold)}
        places = {"gold": "phrases", "attributes": "attributes"}
        places |= {"semcor": "semcor_phrases"} if is_semcor else {}
        return {
            name: layout.ATTRIBUTE_INPUTS[place].format(**self._asdict())
            for name, place in places.items()
        }

    def items(self, files: Mapping[str, StrPath]) -> list[Item]:
        rows: Sequence[Any]
        if self.task == "usage":
            rows = [
                {**row, "label": "literal" if row["literal"] else "idiomatic"}
                for row in USAGE_GOLD.rows(files["gold"])
            ]
        elif self.task == "ratings":
            rows = RATINGS_GOLD.rows(files["gold"])
        elif "semcor" in files:
            rows = restricted(GOLD_PHRASES.rows(files["semcor"]), set(attribute_names(files)))
        else:
            rows = GOLD_PHRASES.rows(files["gold"])
        columns = [*TASKS[self.task].shown, *TASKS[self.task].label]
        return [
            {"id": own, "split": row.get("split", "test")} | {key: row[key] for key in columns}
            for own, row in zip(self.ids(rows), map(dict, rows), strict=True)
        ]

    def ids(self, rows: Iterable[Mapping[str, Any]]) -> list[str]:
        """The set's name and a hash of the item, which no label, order or corpus changes."""
        seen: Counter[str] = Counter()
        ids = []
        for row in rows:
            text = json.dumps([row.get("split", "test"), *map(row.get, TASKS[self.task].shown)])
            seen[text] += 1
            digest = hashlib.sha256(f"{text}{seen[text]}".encode()).hexdigest()
            ids.append(f"{self.name}-{digest[:12]}")
        return ids


def set_name(item_id: str) -> str:
    return item_id.rpartition("-")[0]


def attribute_names(files: Mapping[str, StrPath]) -> list[str]:
    return [row["name"] for row in ATTRIBUTES.rows(files["attributes"])]
