"""Dependency paths from an attribute noun, as resources/paths.tsv writes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from phrasense.corpus.trees import ROOT, Trees
from phrasense.errors import PhrasenseError
from phrasense.files.locations import RESOURCES
from phrasense.files.tables import TableRow, read_table
from phrasense.study.attributes.extraction.anchors import ROLE_TAGS, Anchors, Linked

MAX_STEPS = 20
_MOVE = re.compile(r"([<>])([a-z:|]+)(\??)")
_CONDITION = re.compile(r"\[([a-z:|]+)(?:=([^\]]+))?\]")
_UD_RELATIONS = frozenset(
    "acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse "  # noqa: SIM905
    "dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan "
    "parataxis punct reparandum root vocative xcomp".split()
)


@dataclass(frozen=True)
class Move:
    up: bool
    relations: tuple[str, ...]
    optional: bool

    def follow(self, trees: Trees, tokens: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each way on: which of `tokens` it leaves, and the token that it reaches."""
        linked = trees.relation.among(*self.relations) & (trees.head != ROOT)
        if self.up:
            origins = np.flatnonzero(linked[tokens])
            reached = trees.head[tokens[origins]]
        else:
            dependents = np.flatnonzero(linked)
            dependents = dependents[np.argsort(trees.head[dependents], kind="stable")]
            first = np.searchsorted(trees.head[dependents], tokens)
            number = np.searchsorted(trees.head[dependents], tokens, side="right") - first
            origins = np.repeat(np.arange(len(tokens)), number)
            nth = np.arange(len(origins)) - (np.cumsum(number) - number)[origins]
            reached = dependents[first[origins] + nth]
        if self.optional:
            return np.append(np.arange(len(tokens)), origins), np.append(tokens, reached)
        return origins, reached


@dataclass(frozen=True)
class Condition:
    """On the token's own lemma if there are no `relations`, and otherwise on a dependent."""

    relations: tuple[str, ...]
    lemmas: tuple[str, ...]

    def follow(self, trees: Trees, tokens: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        holds = trees.lower_lemma.among(*self.lemmas) | (not self.lemmas)
        if self.relations:
            holds = trees.above(holds & trees.relation.among(*self.relations))
        origins = np.flatnonzero(holds[tokens])
        return origins, tokens[origins]


@dataclass(frozen=True)
class DependencyPath:
    name: str
    role: str
    steps: tuple[Move | Condition, ...]

    def matches(self, trees: Trees, anchors: Anchors) -> Iterator[Linked]:
        mentions, tokens = np.arange(len(anchors.token)), anchors.token
        size = max(len(trees.head), 1)
        for step in self.steps:
            origins, tokens = step.follow(trees, tokens)
            # Routes that reach the same token are merged; going up and down would multiply them.
            mentions, tokens = np.divmod(np.unique(mentions[origins] * size + tokens), size)
        fits = trees.tag.among(ROLE_TAGS[self.role])[tokens]
        yield Linked(mentions[fits], tokens[fits])


def read_paths(file: Path | str | None = None) -> list[DependencyPath]:
    file = file or RESOURCES / "paths.tsv"
    paths = []
    for row in read_table(file, ["name", "target", "path"], comments=True):
        if row["target"].lower() not in ROLE_TAGS:
            raise row.error(f"the target is {row['target']!r}. Write adjective or noun.")
        steps = tuple(_step(text, row) for text in row.filled("path").lower().split())
        if len(steps) > MAX_STEPS:
            raise row.error(f"a path may have at most {MAX_STEPS} steps.")
        paths.append(DependencyPath(row.filled("name"), row["target"].lower(), steps))
    if not paths:
        raise PhrasenseError(f"{file} has no paths. Start from a copy of resources/paths.tsv.")
    return paths


def _step(text: str, row: TableRow) -> Move | Condition:
    if move := _MOVE.fullmatch(text):
        return Move(move[1] == "<", _relations(move[2], row), bool(move[3]))
    if (condition := _CONDITION.fullmatch(text)) and text != "[lemma]":
        relations = () if condition[1] == "lemma" else _relations(condition[1], row)
        return Condition(relations, tuple(condition[2].split("|")) if condition[2] else ())
    raise row.error(f"{text!r} is not a step. Write steps such as >amod, <conj? or [case=of].")


def _relations(text: str, row: TableRow) -> tuple[str, ...]:
    relations = tuple(text.split("|"))
    for relation in relations:
        if relation.partition(":")[0] not in _UD_RELATIONS:
            raise row.error(
                f"{relation!r} is not a relation of Universal Dependencies, "
                "to which all trees are converted. Use its names, such as amod, nmod or obj."
            )
    return relations
