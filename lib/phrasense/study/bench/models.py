"""Run a model from a user's Python file. docs/own-system.md says what such a file defines."""

import ast
import importlib.util
import logging
import math
import symtable
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np

from phrasense.attributes.inventory import canonical_name
from phrasense.corpus.held_out import without_held_out
from phrasense.corpus.shards import read_shard
from phrasense.errors import PhrasenseError, error_at
from phrasense.run.schemas.attributes import ATTRIBUTES, PSEUDO_DOCUMENTS
from phrasense.study.attributes.extraction.counts import count_matrix
from phrasense.study.attributes.selection import entropy_selection
from phrasense.study.attributes.training import folds
from phrasense.study.bench.answers import Answers, Choice
from phrasense.study.bench.gold_sets import TASKS, Item

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Context:
    """What a model may learn from. Of the labelled items, it has only those for `training`."""

    attributes: list[str]
    training: list[Item]
    seed: int
    _files: Mapping[str, Any] = field(repr=False)

    def sentences(self) -> Iterator[list[str]]:
        """The tokens of each of the corpus's sentences, without those of the gold sets."""
        for shard in self._files["shards"]:
            sentences = read_shard(shard, ["form"], *self._files["duplicates"])
            yield from without_held_out(sentences, self._files["held_out"])["form"].to_pylist()

    def pseudo_documents(self) -> dict[str, Counter[tuple[str, str]]]:
        """For each attribute, how often a path joins it to each ("adjective" or "noun", word)."""
        if not self.attributes:
            return {}
        links = PSEUDO_DOCUMENTS.read(self._files["counts"])
        counts = count_matrix(links, ATTRIBUTES.rows(self._files["attributes"]), "path")
        documents: dict[str, Counter[tuple[str, str]]] = {n: Counter() for n in self.attributes}
        for (row, column), count in counts.matrix.todok().items():
            documents[self.attributes[row]][counts.words[column]] = int(count)
        return documents


def tasks_of(path: Path) -> list[str]:
    """Told from the names that the file defines, without running it."""
    table = symtable.symtable(ast.unparse(_syntax_tree(path)), str(path), "exec")
    defined = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_local()}
    if tasks := [name for name, task in TASKS.items() if task.answer in defined]:
        return tasks
    raise PhrasenseError(
        f"{path} defines no model. Give it a function attribute(items, context), "
        "literal(items, context) or kappa(items, context)."
    )


def source_files(path: Path) -> list[Path]:
    """The file, and the modules and packages in its folder that it imports, however indirectly."""
    files = [path]
    for file in files:
        for node in ast.walk(_syntax_tree(file)):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            names += [node.module] if isinstance(node, ast.ImportFrom) and node.module else []
            for top in (name.partition(".")[0] for name in names):
                found = [*path.parent.glob(f"{top}.py"), *path.parent.glob(f"{top}/**/*.py")]
                files += sorted(set(found) - set(files))
    return files


def _syntax_tree(path: Path) -> ast.Module:
    try:
        return ast.parse(path.read_bytes(), path)
    except SyntaxError as error:
        raise error_at(path, error.lineno or 1, f"this is not Python: {error.msg}.") from None


def model_answers(
    path: Path, task: str, items: Sequence[Any], context: Context, suppress: str
) -> Answers:
    """For the test items, or if there are none, for the others by cross-validation."""
    function, everything = TASKS[task].answer, range(len(items))
    parts: list[tuple[Sequence[int], Sequence[int]]] = [([], everything)]
    if task == "attributes" and items:
        parts = list(folds(items))
    if tested := [row for row in everything if items[row]["split"] == "test"]:
        sentences = {items[row].get("sentence") for row in tested} - {None}
        others = (row for row in everything if items[row]["split"] != "test")
        parts = [([row for row in others if items[row].get("sentence") not in sentences], tested)]
    model, answers = getattr(_guarded(path, _load, path), function), {}
    for training, asked in parts if items else ():
        shown = [{key: items[row][key] for key in ("id", *TASKS[task].shown)} for row in asked]
        own = replace(context, training=[dict(items[row]) for row in training])
        given = _guarded(path, lambda *arguments: list(model(*arguments)), shown, own)
        if len(given) != len(asked):
            raise PhrasenseError(
                f"{path}: {function} gave {len(given):,} answers for {len(asked):,} items. "
                "Give one for each, and None where there is no answer."
            )
        for row, answer in zip(asked, given, strict=True):
            try:
                answers[items[row]["id"]] = _checked(answer, task, suppress)
            except (TypeError, ValueError) as error:
                raise PhrasenseError(f"{path}: {function} gave {answer!r:.80}. {error}") from None
    return answers


def _load(path: Path) -> Any:
    sys.path.insert(0, str(path.parent.absolute()))
    spec: Any = importlib.util.spec_from_file_location("own_model", path)
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])
    return sys.modules[spec.name]


def _guarded(path: Path, function: Callable[..., Any], *arguments: Any) -> Any:
    """A fault in the user's code is shown with its line there. The log has the traceback."""
    try:
        return function(*arguments)
    except Exception as error:
        logger.debug("The model failed.", exc_info=True)
        frames = traceback.extract_tb(error.__traceback__)
        lines = [each.lineno for each in frames if Path(each.filename).resolve() == path.resolve()]
        where = f"{path}, line {lines[-1]}" if lines else path
        raise PhrasenseError(f"{where}: {type(error).__name__}: {error}") from None


def _checked(answer: Any, task: str, suppress: str) -> Choice | float | None:
    if task == "attributes":
        return _choice(answer, suppress)
    if answer is None or (isinstance(answer, Real) and math.isnan(answer)):
        return None
    if not isinstance(answer, Real | np.bool_) or math.isinf(answer):
        raise TypeError("Give a number, or None.")
    if task == "usage" and not 0 <= float(answer) <= 1:
        raise ValueError("Give a probability, from 0 to 1.")
    return float(answer)


def _choice(answer: Any, suppress: str) -> Choice:
    if not isinstance(answer, Mapping):
        given = [answer] if isinstance(answer, str) else list(() if answer is None else answer)
        if not all(isinstance(name, str) for name in given):
            raise TypeError("Give an attribute's name, a list of names, or scores by name.")
        return Choice([name for name in given if name])
    names = np.array([canonical_name(str(name)) for name in answer])
    scores = np.array(list(answer.values()), float)
    if not np.isfinite(scores).all():
        raise ValueError("Give finite scores.")
    order = np.argsort(-scores, kind="stable")
    if (scores < 0).any():  # Such scores have no entropy, and are no shares.
        return Choice(names[order].tolist())
    if not scores.any():
        return Choice([], confidence=0)
    selected = names[entropy_selection(scores[None], suppress)[0]].tolist()
    return Choice(names[order[scores[order] > 0]].tolist(), selected, scores.max() / scores.sum())
