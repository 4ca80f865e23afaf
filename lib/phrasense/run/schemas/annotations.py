"""Tables of an annotated corpus."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, get_args

import pyarrow as pa

from phrasense.run.artifacts import Artifact

# Above this probability a use counts as literal.
LITERAL = 0.5


@dataclass(frozen=True)
class Found:
    """`start` and `end` count characters of the document as it was given, and `text` lies there."""

    document: str
    start: int
    end: int
    text: str
    sentence: str
    columns: Mapping[str, Any]
    kind: ClassVar[str]

    def as_dict(self) -> dict[str, Any]:
        """The keys of `annotate --json`."""
        keys = {"kind": self.kind, **vars(self)}
        del keys["columns"]
        return keys | {"columns": dict(self.columns)}


@dataclass(frozen=True)
class AttributeFinding(Found):
    """An adjective, with one noun that it describes. `attribute` is None if none applies.

    `target` is the noun with its compound. A wish, a condition or a question is not `asserted`.
    """

    adjective: str
    noun: str | None
    negated: bool
    attribute: str | None
    confidence: float | None
    target: str | None = None
    asserted: bool = True
    figurative: float | None = None
    kind = "attribute"


@dataclass(frozen=True)
class IdiomFinding(Found):
    """A use of a listed phrase. `literal` is the probability that it is meant literally."""

    phrase: str
    literal: float
    meaning: str | None
    kind = "idiom"

    @property
    def is_idiomatic(self) -> bool:
        return self.literal <= LITERAL


def _columns() -> dict[str, type]:
    types: dict[str, Any] = {
        each.name: (get_args(each.type) or [each.type])[0]
        for kind in (AttributeFinding, IdiomFinding)
        for each in fields(kind)
    }
    first = {name: types[name] for name in ("document", "start", "end", "text")} | {"kind": str}
    own = {name: kind for name, kind in types.items() if name not in ("sentence", "columns")}
    return first | own | {"sentence": str}


# The columns of a table that holds findings of both kinds, with their types.
FINDING_COLUMNS = _columns()
_STORED_AS = {str: pa.string(), int: pa.int32(), float: pa.float64(), bool: pa.bool_()}
ANNOTATIONS = Artifact(
    "annotations",
    2,
    "Each adjective and idiom of a shard, with the keys of `annotate --json`. `id` is the "
    "sentence's, `start` and `end` count characters of `sentence`, and `columns` is JSON.",
    {
        name: _STORED_AS[kind]
        for name, kind in {"id": str, **FINDING_COLUMNS, "columns": str}.items()
    },
)
