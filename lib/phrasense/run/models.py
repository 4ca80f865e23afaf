"""What a model declares about itself, and how the declarations are found."""

import importlib
import pkgutil
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

# An ablation is a model with something taken away.
Kind = Literal["paper", "corpus", "encoder", "ablation", "baseline"]


@dataclass(frozen=True, kw_only=True)
class ModelRecord:
    """`inputs` name the stored tables that the model reads, as layout.py lists them.

    Models are shown by rising `rank`, and of equally good ones the highest is preferred.
    `source` is filled in with the declaring module, so that a change of its code reruns the model.
    """

    name: str
    kind: Kind
    description: str
    inputs: tuple[str, ...] = ()
    settings: Any = None
    rank: int = 0
    source: str = ""


Found = TypeVar("Found", bound=ModelRecord)


def find_models(package: str, kind: type[Found]) -> dict[str, Found]:
    """The records in the `MODELS` list of each module of a package, by name and in rank order."""
    found: dict[str, Found] = {}
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}."):
        for record in importlib.import_module(module.name).MODELS:
            if not isinstance(record, kind) or record.name in found:
                raise TypeError(f"{module.name}: each model needs a {kind.__name__} and a new name")
            found[record.name] = replace(record, source=module.name)
    return dict(sorted(found.items(), key=lambda item: (item[1].rank, item[0])))
