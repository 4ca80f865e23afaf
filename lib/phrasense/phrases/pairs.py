"""An adjective with the noun that it describes, and the pairs of a sentence's tree."""

from collections.abc import Iterator
from typing import NamedTuple

from phrasense.english.assertion import is_asserted
from phrasense.english.compounds import target
from phrasense.english.morphology import can_be, lemma, likeliest_part
from phrasense.english.negation import is_negated
from phrasense.english.syntax import MODIFIERS, NOUNS, Syntax, Tree
from phrasense.english.wordnet import lemmas
from phrasense.phrases.uses import Use

_RELATIVES = ("that", "which", "who")
_APART = ("parataxis", "appos", "conj", "list", "dep")


class Pair(NamedTuple):
    """The two words are lemmas in lower case. A lone adjective has no noun."""

    adjective: str
    noun: str | None = None
    negated: bool = False
    sentence: str | None = None
    use: Use | None = None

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
    target: str | None = None
    asserted: bool = True


def pairs_in(tree: Tree) -> list[PlacedPair]:
    """Every adjective from left to right, once for each noun that it describes.

    It has no noun where it describes a pronoun, a clause or nothing.
    """
    sentence, found = _Sentence(tree), []
    for place, start, end in sentence.adjectives():
        words = sentence.words[start:end]
        adjective = "".join(words) if len(words) > 1 else lemma(words[0], "adjective")
        nouns = [noun for noun in sentence.described(place) if tree["tag"][noun] in NOUNS]
        for noun in nouns or (None,):
            name = None if noun is None else lemma(sentence.words[noun], "noun")
            pair = Pair(adjective, name, is_negated(sentence, place))
            whole = None if noun is None else target(sentence, noun)
            in_name, asserted = sentence.is_in_name(start, end), is_asserted(sentence, place)
            found.append(PlacedPair(pair, start, end, noun, in_name, whole, asserted))
    return found


class _Sentence(Syntax):
    def adjectives(self) -> Iterator[tuple[int, int, int]]:
        """The head, start and end of each. Any hyphenated modifier with an adjective counts."""
        start = 0
        while start < len(self.words):
            end = start + 1
            while end + 1 < len(self.words) and self.words[end] == "-":
                end += 2
            parts = range(start, end, 2)
            tops = [place for place in parts if not start <= self.heads[place] < end]
            # A hyphen may also stand for a dash, between words that have little to do together.
            inner = {self.relations[place] for place in parts if place not in tops}
            if len({self.heads[top] for top in tops}) != 1 or not inner.isdisjoint(_APART):
                parts, tops, end = parts[:1], [start], start + 1
            modifies = len(parts) > 1 and self.relations[tops[-1]] in MODIFIERS
            if any(map(self._is_adjective, parts if modifies else tops[-1:])):
                yield tops[-1], start, end
            start = end

    def _is_adjective(self, place: int) -> bool:
        """Before a noun, taggers differ over participles, names and nouns, so WordNet decides."""
        word, tag = self.words[place], self.tags[place]
        if self.words[place : place + 2] == ["such", "as"] or not word[0].isalnum():
            return False
        if self.relations[place] not in MODIFIERS or not likeliest_part(word):
            return tag == "ADJ"
        if tag in ("ADJ", "VERB"):
            return can_be(word, "adjective") or not can_be(word, "noun")
        is_participle = word.endswith("ed") and can_be(word, "adjective")
        return (
            tag in NOUNS
            and word.isalpha()
            and (is_participle or likeliest_part(word) == "adjective")
        )

    def is_in_name(self, start: int, end: int) -> bool:
        is_capital = [form.istitle() for form in self.forms[start : end + 1 : end - start]]
        return self.tags[start] == "PROPN" or (
            is_capital == [True] * 2 and self.tags[end] == "PROPN"
        )

    def described(self, place: int) -> list[int]:
        """What an adjective or another predicate is said of."""
        # *Mental health problems*: WordNet knows which noun is meant.
        is_known = "_".join(self.words[place : place + 2]) in lemmas("noun")
        if is_known and self.relations[place] in MODIFIERS and self.heads[place] > place + 1:
            return [place + 1]
        for _ in self.words:
            head, relation = self.heads[place], self.relations[place]
            if subjects := self.under(place, "nsubj", "csubj"):
                is_relative = relation == "acl" and self.words[subjects[-1]] in _RELATIVES
                return self._with_conjuncts(head if is_relative else subjects[-1])
            if head < 0:
                break
            if relation in (*MODIFIERS, "acl") and self.tags[head] != "ADJ":
                return self._with_conjuncts(head, place if place < head else None)
            # *They keep the rooms clean*
            if relation == "xcomp" and (objects := self.under(head, "obj")):
                return self._with_conjuncts(objects[0])
            if relation not in ("conj", "xcomp", *MODIFIERS):
                break
            place = head
        return []

    def _with_conjuncts(self, noun: int, adjective: int | None = None) -> list[int]:
        """An adjective before a noun reaches the next if that is bare: *fresh fruit and nuts*."""
        others = self.under(noun, "conj")
        if adjective is not None:
            others = others[:1] if len(others) == 1 and self._is_bare(others[0]) else []
        # UD heads a name by its first word, and other schemes by its last.
        return [max([each, *self.under(each, "flat")]) for each in (noun, *others)]

    def _is_bare(self, noun: int) -> bool:
        return [self.relations[place] for place in self.children[noun] if place < noun] == ["cc"]
