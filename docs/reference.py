"""Write the tables of config keys and of artifacts from the code: `python docs/reference.py`."""

import importlib
import json
import pkgutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import BaseModel

from phrasense.run import schemas
from phrasense.run.artifacts import Artifact
from phrasense.run.config.loading import Config

MARK = "<!-- docs/reference.py writes all that follows. -->\n\n"


def _is_section(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


def _keys(section: type[BaseModel], prefix: str = "") -> Iterator[str]:
    for name, field in section.model_fields.items():
        kind: Any = field.annotation
        if _is_section(kind):
            yield from _keys(kind, f"{prefix}{name}.")
            continue
        default = "" if field.is_required() or field.default in (None, {}) else field.default
        shown = default if isinstance(default, str) else json.dumps(default)
        yield f"| `{prefix}{name}` | {shown and f'`{shown}`'} | {field.description} |\n"
        for entry in filter(_is_section, get_args(kind)):
            yield from _keys(entry, f"{prefix}{name}." + "NAME." * (get_origin(kind) is dict))


def _artifacts() -> Iterator[str]:
    for module in pkgutil.iter_modules(schemas.__path__, f"{schemas.__name__}."):
        declared = importlib.import_module(module.name)
        yield f"### {declared.__doc__}\n\n"
        yield "| Table | Version | Holds | Columns |\n|---|---|---|---|\n"
        for each in vars(declared).values():
            if isinstance(each, Artifact):
                columns = ", ".join(
                    f"`{name}` {_type(kind)}" for name, kind in each.columns.items()
                )
                yield f"| `{each.name}` | {each.version} | {each.description} | {columns} |\n"
        yield "\n"


def _type(kind: Any) -> str:
    return f"[{_type(kind.value_type)}]" if hasattr(kind, "value_type") else str(kind)


def pages() -> dict[Path, str]:
    """What each page should hold."""
    written = {
        "configuration.md": "| Key | Default | Meaning |\n|---|---|---|\n" + "".join(_keys(Config)),
        "artifacts.md": "".join(_artifacts()).rstrip() + "\n",
    }
    paths = {Path(__file__).with_name(name): tables for name, tables in written.items()}
    return {
        path: path.read_text(encoding="utf-8").partition(MARK)[0] + MARK + tables
        for path, tables in paths.items()
    }


if __name__ == "__main__":
    for page, text in pages().items():
        page.write_text(text, encoding="utf-8")
