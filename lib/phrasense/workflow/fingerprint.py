"""Digests of code and files, for rules' params: Snakemake doesn't see what a script imports."""

import ast
import hashlib
import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from phrasense.files.locations import PACKAGE, ROOT, cache_folder
from phrasense.files.replacing import replacing

_METHOD = Path(__file__).read_bytes()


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
    """The digest of a module's code, and the library modules that it imports.

    Both are kept by the file's bytes, since every job on a cluster reads the Snakefile again.
    """
    source = path.read_bytes()
    kept = cache_folder() / "fingerprints" / _digest(_METHOD + source)
    try:
        digest, imports = json.loads(kept.read_bytes())
    except (OSError, ValueError):
        digest, imports = _analyse(ast.parse(source, path))
        with suppress(OSError), replacing(kept) as partial:
            partial.write_text(json.dumps([digest, imports]))
    files = (next(filter(None, map(_module_file, names)), None) for names in imports)
    return digest, list(filter(None, files))


def _analyse(tree: ast.Module) -> tuple[str, list[list[str]]]:
    """Each import is given as the modules that it may mean, since `from a import b` has two."""
    imports: list[list[str]] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imports += [[alias.name] for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            imports += [[f"{node.module}.{alias.name}", node.module] for alias in node.names]
        elif isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = node.body[ast.get_docstring(node) is not None :]
    return _digest(ascii(_outline(tree)).encode()), imports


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


@cache
def _module_file(name: str) -> Path | None:
    package, *parts = name.split(".")
    if package != PACKAGE.name:
        return None
    path = PACKAGE.joinpath(*parts)
    return next((f for f in (path.with_suffix(".py"), path / "__init__.py") if f.is_file()), None)
