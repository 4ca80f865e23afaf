"""Digests of code and files, for rules' params: Snakemake doesn't see what a script imports."""

import ast
import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from phrasense.files.locations import PACKAGE, ROOT


def code(script: str, *modules: str) -> str:
    """A digest of a workflow script and the library modules that it imports, transitively.

    `modules` are those that it loads by name. Layout, comments, docstrings and the wording of
    errors don't count, nor does Python's version.
    """
    reached: set[Path] = set()
    waiting = [
        ROOT / "workflow_scripts" / f"{script}.py",
        *filter(None, map(_module_file, modules)),
    ]
    while waiting:
        if (path := waiting.pop()) not in reached:
            reached.add(path)
            waiting.extend(_read_module(path)[1])
    digests = sorted(_read_module(path)[0] for path in reached)
    return _digest("".join(digests).encode())


def contents(*paths: Path | str) -> str:
    """A digest of files, which unlike their dates and paths survives a reinstall."""
    return _digest(b"\0".join(Path(path).read_bytes() for path in paths))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


@cache
def _read_module(path: Path) -> tuple[str, list[Path]]:
    """The digest of a module's code, and the library modules that it imports."""
    tree = ast.parse(path.read_bytes(), path)
    imported: list[Path] = []
    for node in ast.walk(tree):
        imported.extend(_imported_by(node))
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = node.body[ast.get_docstring(node) is not None :]
    return _digest(ascii(_outline(tree)).encode()), imported


def _outline(node: object) -> object:
    """The syntax tree as plain lists, without the empty fields that later Pythons add."""
    if isinstance(node, list):
        return [_outline(item) for item in node]
    if isinstance(node, ast.Raise):
        return "raise"
    if isinstance(node, ast.Constant):
        return ["constant", ascii(node.value)]
    if isinstance(node, ast.JoinedStr):
        return [_outline(part) for part in node.values if getattr(part, "value", None) != ""]
    if isinstance(node, ast.AST):
        fields = sorted(field for field in ast.iter_fields(node) if field[1] not in (None, []))
        return [type(node).__name__, *([name, _outline(value)] for name, value in fields)]
    return node


def _imported_by(node: ast.AST) -> Iterator[Path]:
    if isinstance(node, ast.Import):
        found = [_module_file(alias.name) for alias in node.names]
    elif isinstance(node, ast.ImportFrom) and node.module:
        found = [
            _module_file(f"{node.module}.{alias.name}") or _module_file(node.module)
            for alias in node.names
        ]
    else:
        return
    yield from filter(None, found)


def _module_file(name: str) -> Path | None:
    package, *parts = name.split(".")
    if package != PACKAGE.name:
        return None
    path = PACKAGE.joinpath(*parts)
    return next((f for f in (path.with_suffix(".py"), path / "__init__.py") if f.is_file()), None)
