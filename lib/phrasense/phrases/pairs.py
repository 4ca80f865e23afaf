"""An adjective with the noun that it describes, and the pairs of a sentence's tree."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from phrasense.english.function_words import NEGATIONS
from phrasense.english.morphology import can_be, lemma, likeliest_part
from phrasense.english.tokens import normal_token
from phrasense.english.wordnet import lemmas

_NOUNS = ("NOUN", "PROPN")
_MODIFIERS = ("amod", "compound", "nummod")
_RELATIVES = ("that", "which", "who")
_APART = ("parataxis", "appos", "conj", "list", "dep")


class Tree(TypedDict):
    """A row of a TREES table, in Universal Dependencies. Heads count from 1, and 0 is the root."""

    form: list[str]
    lemma: list[str]
    tag: list[str]
    head: list[int]
    relation: list[str]


class Pair(NamedTuple):
    """The two words are lemmas in lower case. A lone adjective has no noun."""

    adjective: str
    noun: str | None = None
    negated: bool = False
    sentence: str | None = None

    @property
    def text(self) -> str:
        return f"{self.adjective} {self.noun}" if self.noun else self.adjective


class PlacedPair(NamedTuple):
    """The adjective is `tokens[start:end]`, which is longer than one token if it has hyphens.

    One that is `in_name`, as in *New Zealand*, says nothing about its noun.
    """

    pair: Pair
    start: int
    end: int
    noun_place: int | None
    in_name: bool


def pairs_in(tree: Tree) -> list[PlacedPair]:
    """Every adjective from left to right, once for each noun that it describes.

    It has no noun where it describes a pronoun, a clause or nothing.
    """
    sentence, found = _Sentence(tree), []
    for place, start, end in sentence.adjectives():
        words = sentence.words[start:end]
        adjective = "".join(words) if len(words) > 1 else lemma(words[0], "adjective")
        nouns = [noun for noun in sentence.described(place) if tree["tag"][noun] in _NOUNS]
        for noun in nouns or (None,):
            name = None if noun is None else lemma(sentence.words[noun], "noun")
            pair = Pair(adjective, name, sentence.is_negated(place))
            found.append(PlacedPair(pair, start, end, noun, sentence.is_in_name(start, end)))
    return found


class _Sentence:
    """A tree that can be walked both ways. The root's head is -1."""

    def __init__(self, tree: Tree) -> None:
        self.words = list(map(normal_token, tree["form"]))
        self._forms = tree["form"]
        self._tags, self._heads = tree["tag"], [head - 1 for head in tree["head"]]
        self._relations = [relation.partition(":")[0] for relation in tree["relation"]]
        self._children = defaultdict(list)
        for place, head in enumerate(self._heads):
            self._children[head].append(place)

    def _under(self, head: int, *relations: str) -> list[int]:
        return [place for place in self._children[head] if self._relations[place] in relations]

    def adjectives(self) -> Iterator[tuple[int, int, int]]:
        """The head, start and end of each. Any hyphenated modifier with an adjective counts."""
        start = 0
        while start < len(self.words):
            end = start + 1
            while end + 1 < len(self.words) and self.words[end] == "-":
                end += 2
            parts = range(start, end, 2)
            tops = [place for place in parts if not start <= self._heads[place] < end]
            # A hyphen may also stand for a dash, between words that have little to do together.
            inner = {self._relations[place] for place in parts if place not in tops}
            if len({self._heads[top] for top in tops}) != 1 or not inner.isdisjoint(_APART):
                parts, tops, end = parts[:1], [start], start + 1
            modifies = len(parts) > 1 and self._relations[tops[-1]] in _MODIFIERS
            if any(map(self._is_adjective, parts if modifies else tops[-1:])):
                yield tops[-1], start, end
            start = end

    def _is_adjective(self, place: int) -> bool:
        """Before a noun, taggers differ over participles, names and nouns, so WordNet decides."""
        word, tag = self.words[place], self._tags[place]
        if self.words[place : place + 2] == ["such", "as"] or not word[0].isalnum():
            return False
        if self._relations[place] not in _MODIFIERS or not likeliest_part(word):
            return tag == "ADJ"
        if tag in ("ADJ", "VERB"):
            return can_be(word, "adjective") or not can_be(word, "noun")
        is_participle = word.endswith("ed") and can_be(word, "adjective")
        return (
            tag in _NOUNS
            and word.isalpha()
            and (is_participle or likeliest_part(word) == "adjective")
        )

    def is_in_name(self, start: int, end: int) -> bool:
        is_capital = [form.istitle() for form in self._forms[start : end + 1 : end - start]]
        return self._tags[start] == "PROPN" or (
            is_capital == [True] * 2 and self._tags[end] == "PROPN"
        )

    def described(self, place: int) -> list[int]:
        """What an adjective or another predicate is said of."""
        # *Mental health problems*: WordNet knows which noun is meant.
        is_known = "_".join(self.words[place : place + 2]) in lemmas("noun")
        if is_known and self._relations[place] in _MODIFIERS and self._heads[place] > place + 1:
            return [place + 1]
        for _ in self.words:
            head, relation = self._heads[place], self._relations[place]
            if subjects := self._under(place, "nsubj", "csubj"):
                is_relative = relation == "acl" and self.words[subjects[-1]] in _RELATIVES
                return self._with_conjuncts(head if is_relative else subjects[-1])
            if head < 0:
                break
            if relation in (*_MODIFIERS, "acl") and self._tags[head] != "ADJ":
                return self._with_conjuncts(head, place if place < head else None)
            # *They keep the rooms clean*
            if relation == "xcomp" and (objects := self._under(head, "obj")):
                return self._with_conjuncts(objects[0])
            if relation not in ("conj", "xcomp", *_MODIFIERS):
                break
            place = head
        return []

    def _with_conjuncts(self, noun: int, adjective: int | None = None) -> list[int]:
        """An adjective before a noun reaches the next if that is bare: *fresh fruit and nuts*."""
        others = self._under(noun, "conj")
        if adjective is not None:
            others = others[:1] if len(others) == 1 and self._is_bare(others[0]) else []
        # UD heads a name by its first word, and other schemes by its last.
        return [max([each, *self._under(each, "flat")]) for each in (noun, *others)]

    def _is_bare(self, noun: int) -> bool:
        return [self._relations[place] for place in self._children[noun] if place < noun] == ["cc"]

    def is_negated(self, place: int) -> bool:
        """Also *doesn't feel solid*, *not a good screen* and *not cheap or fast*."""
        negated = False
        for _ in self.words:
            own, relation = self._children[place], self._relations[place]
            for word in own:
                is_idle = self.words[word + 1 : word + 2] in (["only"], ["just"])
                if self.words[word] in NEGATIONS and not is_idle and word < place + 3:
                    negated ^= self._relations[word] != "discourse"
            is_shared = relation == "conj" and any(self.words[word] == "or" for word in own)
            head = self._heads[place]
            is_said = relation == "amod" and self._tags[place] == "ADJ"
            if head < 0 or not (is_shared or is_said or relation == "xcomp"):
                break
            place = head
        return negated
