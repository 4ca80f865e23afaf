"""An adjective with the noun that it describes, and the pairs of a sentence's tree."""

from typing import NamedTuple

from phrasense.english.adjectives import adjectives, is_noun
from phrasense.english.assertion import is_asserted
from phrasense.english.compounds import noun_lemma, target
from phrasense.english.function_words import ARRIVING, LINKING_VERBS, word_set
from phrasense.english.morphology import lemma
from phrasense.english.negation import is_negated
from phrasense.english.syntax import MODIFIERS, Syntax, Tree
from phrasense.english.wordnet import lemmas
from phrasense.phrases.uses import Use

_RELATIVES = ("that", "which", "who")
_TITLES = word_set("mr mrs ms miss dr doctor professor sir lady lord father captain named called")
_PARTS = word_set("none one some most all both each either neither half many several few any two")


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
    syntax, found = Syntax(tree), []
    for place in adjectives(syntax):
        (start, end), word = syntax.span(place), syntax.whole_word(place)
        adjective = word if end > start + 1 else lemma(word, "adjective")
        negated, asserted = is_negated(syntax, place), is_asserted(syntax, place)
        in_name = _is_in_name(syntax, start, end)
        nouns = [noun for noun in described(syntax, place) if is_noun(syntax, noun)]
        for noun in nouns or (None,):
            name = whole = None
            if noun is not None:
                name = noun_lemma(syntax, noun)
                whole = target(syntax, noun, after=end - 1 if place < noun and not in_name else -1)
            pair = Pair(adjective, name, negated)
            found.append(PlacedPair(pair, start, end, noun, in_name, whole, asserted))
    return found


def described(syntax: Syntax, place: int) -> list[int]:
    """What an adjective or another predicate is said of."""
    if syntax.relations[place] in MODIFIERS and syntax.heads[place] > place + 1:
        # *Mental health problems*: WordNet knows which noun is meant.
        is_known = "_".join(syntax.words[place : place + 2]) in lemmas("noun")
        if is_known and syntax.word(place + 2) != "-":
            return [place + 1]
    for _ in syntax.words:
        head, relation = syntax.heads[place], syntax.relations[place]
        if subjects := syntax.under(place, "nsubj", "csubj"):
            is_relative = relation == "acl" and syntax.words[subjects[-1]] in _RELATIVES
            return _with_conjuncts(syntax, head if is_relative else _whole(syntax, subjects[-1]))
        if head < 0:
            break
        if relation in (*MODIFIERS, "acl") and (
            syntax.tags[head] != "ADJ" or is_noun(syntax, head)
        ):
            return _with_conjuncts(syntax, head, is_before=place < head)
        # *They keep the rooms clean*
        if relation == "xcomp" and (objects := syntax.under(head, "obj")):
            return _with_conjuncts(syntax, objects[0])
        # *It is rich without being greasy*, and *it is far from being cheap*
        is_aside = relation == "advcl" and syntax.tags[head] in ("ADJ", "ADV")
        is_aside |= syntax.words[place] == "far"
        verb = lemma(syntax.words[head], "verb")
        is_aside |= relation == "advmod" and verb in LINKING_VERBS
        is_aside |= head == place - 1 and verb in ARRIVING
        if relation not in ("conj", "xcomp", *MODIFIERS) and not is_aside:
            break
        place = head
    return []


def _is_in_name(syntax: Syntax, start: int, end: int) -> bool:
    if not syntax.forms[start][0].isupper():
        return False
    if start and (syntax.tags[start] == "PROPN" or syntax.word(start - 1).strip(".") in _TITLES):
        return True
    is_continued = end < len(syntax.forms) and syntax.forms[end].istitle()
    return is_continued and "PROPN" in (syntax.tags[start], syntax.tags[end])


def _whole(syntax: Syntax, part: int) -> int:
    """*Rooms* in *none of the rooms*."""
    is_part = syntax.words[part] in _PARTS and syntax.word(part + 1) == "of"
    return next(iter(syntax.under(part, "nmod")), part) if is_part else part


def _with_conjuncts(syntax: Syntax, noun: int, is_before: bool = False) -> list[int]:
    """An adjective before a noun reaches the next if that is bare: *fresh fruit and nuts*."""
    others = syntax.under(noun, "conj")
    if is_before and others:
        leading = [syntax.relations[at] for at in syntax.children[others[0]] if at < others[0]]
        others = others if len(others) == 1 and leading == ["cc"] else []
    # UD heads a name by its first word, and other schemes by its last.
    return [max([each, *syntax.under(each, "flat")]) for each in (noun, *others)]
