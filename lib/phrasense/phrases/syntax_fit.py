"""Whether a tree makes one expression of a phrase's words, or they only stand together."""

from collections.abc import Sequence

from phrasense.english import function_words as closed
from phrasense.english.morphology import likeliest_part
from phrasense.english.syntax import MODIFIERS, NOUNS, Syntax
from phrasense.phrases.phrase import Wording

_VARIATIONS = frozenset({"determiner", "modifier", "number", "passive"})
# Longer phrases hardly ever arise by chance, and the parser often errs on them: *by and large*.
_MOST_CHANCE_WORDS = 2


def fits(order: Wording, places: Sequence[int], departures: Sequence[str], tree: Syntax) -> bool:
    """The words of `order` stand at `places`."""
    is_varied = not _VARIATIONS.isdisjoint(departures)
    if "-" in tree.words[places[0] : places[-1]] and not is_varied:
        return True
    if len(places) > _MOST_CHANCE_WORDS and not is_varied:
        return True
    if _ends_in_a_modifier(order, places, tree, is_varied):
        return False
    if len(places) > 1 and _has_other_classes(order, places, tree):
        return False
    return len(places) < 2 or _are_near(places[0], places[1], tree)


def _ends_in_a_modifier(
    order: Wording, places: Sequence[int], tree: Syntax, is_varied: bool
) -> bool:
    """*Makes good laptops*, *at sea level*, *gave way too many*, *take issue 12*.

    A phrase may modify a noun as a whole, though: *a red tape problem*, *an off guard moment*.
    """
    first, last = places[0], places[-1]
    governs = _is_verb(order) or order[0].cited in closed.PREPOSITIONS
    if not is_varied and (not governs or tree.word(first - 1) in closed.ARTICLES):
        return False
    head, relation = tree.heads[last], tree.relations[last]
    if tree.words[last] == "way" and tree.word(last + 1) in ("too", "more", "less"):
        return True
    if head <= last:
        return tree.word(last + 1).isdigit() and tree.heads[last + 1] <= last and _is_verb(order)
    if relation == "advmod":
        return head == last + 1 and tree.tags[head] in ("ADJ", "ADV") and _is_verb(order)
    return relation in (*MODIFIERS, "det") or tree.word(last + 1) == "'s"


def _has_other_classes(order: Wording, places: Sequence[int], tree: Syntax) -> bool:
    """*The trade winds blow* has a noun for the verb of *trade blows*, and a verb for its noun."""
    first, last = places[0], places[-1]
    if _is_verb(order) and tree.tags[first] in NOUNS and tree.under(first, "det", "amod"):
        return tree.heads[last] != first and tree.relations[last] != "nsubj"
    is_noun = not order[-1].is_verb and likeliest_part(order[-1].cited) == "noun"
    return is_noun and tree.tags[last] == "VERB" and bool(tree.under(last, "nsubj", "obj"))


def _is_verb(order: Wording) -> bool:
    """*Hand* and *long* can be verbs, but *hand over fist* and *long shot* start with none."""
    return order[0].is_verb and likeliest_part(order[0].cited) == "verb"


def _are_near(left: int, right: int, tree: Syntax) -> bool:
    """At most two steps apart in the tree."""

    def above(place: int) -> int:
        return tree.heads[place] if place >= 0 else -1

    return (
        above(left) in (right, above(right))
        or left in (above(right), above(above(right)))
        or right == above(above(left))
    )
