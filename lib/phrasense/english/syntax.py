"""A sentence's dependency tree, in a form that can be walked both ways."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import TypedDict

from phrasense.english.tokens import normal_token

NOUNS = ("NOUN", "PROPN")
MODIFIERS = ("amod", "compound", "nummod")
_APART = ("parataxis", "appos", "conj", "list", "dep")
_normal = lru_cache(100_000)(normal_token)


class Tree(TypedDict):
    """A row of a TREES table, in Universal Dependencies. Heads count from 1, and 0 is the root."""

    form: list[str]
    lemma: list[str]
    tag: list[str]
    head: list[int]
    relation: list[str]


class Syntax:
    """Tokens count from 0, the root's head is -1, and relations lack their subtypes."""

    def __init__(self, tree: Tree) -> None:
        self.forms, self.lemmas, self.tags = tree["form"], tree["lemma"], tree["tag"]
        self.words = list(map(_normal, self.forms))
        self.heads = [head - 1 for head in tree["head"]]
        self.relations = [relation.partition(":")[0] for relation in tree["relation"]]
        self.children: dict[int, list[int]] = defaultdict(list)
        for place, head in enumerate(self.heads):
            self.children[head].append(place)
        self._hyphenated = dict(self._hyphenated_words()) if "-" in self.words else {}

    def word(self, place: int) -> str:
        """In lower case, and empty beyond either end of the sentence."""
        return self.words[place] if 0 <= place < len(self.words) else ""

    def under(self, head: int, *relations: str) -> list[int]:
        return [place for place in self.children[head] if self.relations[place] in relations]

    def first(self, head: int) -> int:
        """Where the head's phrase starts, not counting a conjunction or a comma."""
        for _ in self.words:
            own = [at for at in self.children[head] if self.relations[at] not in ("cc", "punct")]
            if not own or own[0] > head:
                break
            head = own[0]
        return head

    def last(self, head: int) -> int:
        for _ in self.words:
            if max(self.children[head], default=-1) < head:
                break
            head = self.children[head][-1]
        return head

    def span(self, place: int) -> tuple[int, int]:
        """The start and end of the word, which has several tokens if it has hyphens."""
        return self._hyphenated.get(place, (place, place + 1))

    def whole_word(self, place: int) -> str:
        return "".join(self.words[slice(*self.span(place))])

    def _hyphenated_words(self) -> Iterator[tuple[int, tuple[int, int]]]:
        start = 0
        while start < len(self.words):
            end = start + 1
            while end + 1 < len(self.words) and self.words[end] == "-":
                end += 2
            parts = range(start, end, 2)
            outer = {self.heads[at] for at in parts if not start <= self.heads[at] < end}
            inner = {self.relations[at] for at in parts if start <= self.heads[at] < end}
            # In a corpus a hyphen may also stand for a dash, between words that are far apart.
            if len(parts) > 1 and len(outer) == 1 and inner.isdisjoint(_APART):
                yield from ((at, (start, end)) for at in range(start, end))
                start = end
            else:
                start += 1
