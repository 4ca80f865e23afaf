"""The words that point to each attribute of a user's inventory: its own, and those of topics."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from phrasense.attributes.inventory import InventoryEntry
from phrasense.attributes.readings.knowledge import FOLDER
from phrasense.english.function_words import function_words
from phrasense.english.morphology import lemma, likeliest_part
from phrasense.english.stems import stem_of
from phrasense.files.tables import read_table

# How surely a topic belongs to an attribute: if the topic is named in the attribute's name, or in
# its definition; and if only a broader word for the topic is in the name, or in the definition.
_CLAIMS = (1.0, 0.9, 0.5, 0.4)
# Definitions say "how well it ..." of anything.
_EMPTY_WORDS = frozenset(["well", "good", "much", "many", "long", "take", "thing", "whether"])


class Topic(NamedTuple):
    names: list[str]
    broader: list[str]
    adjectives: list[str]
    typical: list[str]
    nouns: list[str]


@cache
def topics() -> list[Topic]:
    rows = read_table(FOLDER / "topics.tsv", Topic._fields, comments=True)
    return [Topic(*(row[column].split() for column in Topic._fields)) for row in rows]


@cache
def word_list(name: str) -> frozenset[str]:
    rows = read_table(FOLDER / "word_lists.tsv", ["list", "words"], comments=True)
    return frozenset(word for row in rows if row["list"] == name for word in row["words"].split())


def content_words(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+(?:-[^\W_]+)*", text.lower())
    return [word for word in words if word not in function_words() and word not in _EMPTY_WORDS]


@lru_cache(50_000)
def root(word: str) -> str:
    """What *durable* and *durability*, or *costs* and *cost*, have in common."""
    return stem_of(lemma(word, likeliest_part(word) or "noun"))


class Cues:
    """How strongly, from 0 to 1, words point to each attribute. They are matched by their roots."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._by_root: dict[str, dict[int, float]] = defaultdict(dict)
        self.listed: list[tuple[str, int, float]] = []

    def add(self, words: Iterable[str], column: int, strength: float = 1) -> None:
        for word in words:
            found = self._by_root[root(word)]
            found[column] = max(found.get(column, 0), strength)
            self.listed.append((word, column, strength))

    def of(self, *words: str | None) -> np.ndarray:
        strengths = np.zeros(self._size)
        for word in filter(None, words):
            for column, strength in self._by_root.get(root(word), {}).items():
                strengths[column] = max(strengths[column], strength)
        return strengths


class Vocabulary:
    """An inventory's cues. `subjects` are the names of the topics that its attributes take."""

    def __init__(self, entries: Sequence[InventoryEntry], known: Sequence[Topic]) -> None:
        self.named, self.defined, self.subjects, self.adjectives, self.typical, self.nouns = (
            Cues(len(entries)) for _ in range(6)
        )
        for column, entry in enumerate(entries):
            self.named.add(content_words(" ".join([entry.name, *entry.nouns])), column)
            self.defined.add(content_words(entry.definition), column)
            self.adjectives.add(entry.adjectives, column)
        for topic in known:
            found = [
                cues.of(*words)
                for words in (topic.names, topic.broader)
                for cues in (self.named, self.defined)
            ]
            claims = (np.array(_CLAIMS)[:, None] * found).max(axis=0)
            for column in np.flatnonzero((claims > 0) & (claims == claims.max())).tolist():
                self.subjects.add(topic.names, column, claims[column])
                self.adjectives.add(topic.adjectives, column, claims[column])
                self.typical.add(topic.typical, column, claims[column])
                self.nouns.add(topic.nouns, column, claims[column])
