"""A sentence's dependency tree, in a form that can be walked both ways."""

from collections import defaultdict
from functools import lru_cache
from typing import TypedDict

from phrasense.english.tokens import normal_token

NOUNS = ("NOUN", "PROPN")
MODIFIERS = ("amod", "compound", "nummod")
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

    def word(self, place: int) -> str:
        """In lower case, and empty beyond either end of the sentence."""
        return self.words[place] if 0 <= place < len(self.words) else ""

    def under(self, head: int, *relations: str) -> list[int]:
        return [place for place in self.children[head] if self.relations[place] in relations]
