"""How a use departs from the phrase as cited. Idioms keep their form; literal uses vary it."""

from collections.abc import Sequence

from phrasense.english.morphology import function_words, is_verb
from phrasense.english.tokens import normal_token
from phrasense.phrases.phrase import ARTICLES, PLACEHOLDERS, Phrase

_QUOTES = frozenset({'"', "'", "‘", "“", "”", "``", "''"})
_IGNORED = _QUOTES | {"-"}


def departures(phrase: Phrase, tokens: Sequence[str], places: Sequence[int]) -> list[str]:
    """Any of passive, modifier, determiner, number, continued, name and quoted."""
    words = [normal_token(token) for token in tokens]
    found = set()
    if list(places) != sorted(places):
        found.add("passive")
    else:
        for slot, previous, place in zip(phrase.slots[1:], places, places[1:], strict=False):
            found |= _gap_departures(slot.before, words[previous + 1 : place])
    for index, (slot, place) in enumerate(zip(phrase.slots, places, strict=True)):
        if words[place] != slot.cited and (index > 0 or not is_verb(slot.lemma)):
            found.add("number")
    # *In the black box*: the last word belongs to something longer.
    following = "".join(words[max(places) + 1 : max(places) + 2])
    if following.isalpha() and following not in function_words():
        found.add("continued")
    if following in _QUOTES and "".join(words[: min(places)][-1:]) in _QUOTES:
        found.add("quoted")
    if max(places) > 0 and tokens[max(places)].istitle():
        found.add("name")
    return sorted(found)


def _gap_departures(cited: Sequence[str], used: Sequence[str]) -> set[str]:
    if PLACEHOLDERS.intersection(cited):
        return {"determiner"} if len(used) == 0 or set(used) <= ARTICLES else set()
    extra = set(used) - set(cited) - _IGNORED
    changed = ARTICLES.intersection(cited) - set(used) or extra & function_words()
    return {
        *(["determiner"] if changed else []),
        *(["modifier"] if extra - function_words() else []),
    }
