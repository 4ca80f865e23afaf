"""How a use's own words and surroundings depart from the cited form, which idioms tend to keep."""

import re
from collections.abc import Sequence

from phrasense.english import function_words as closed
from phrasense.english.morphology import inflections, likeliest_part
from phrasense.phrases.gaps import LOOSE, QUOTES, Departures, is_modifier, named
from phrasense.phrases.notation import SOMEONES
from phrasense.phrases.phrase import PASSIVE, Wording

_OWN_PARTICIPLES = closed.word_set(
    "beat bet burst cast cost cut hit hurt let put read run set shed shut split spread upset"
)


def of_whole(
    wording: Wording, size: int, tokens: Sequence[str], words: Sequence[str], places: Sequence[int]
) -> tuple[int, Departures] | None:
    """Where the use starts, and the departures of its own words and their surroundings."""
    start = _start(wording, words, places[0])
    if start is None:
        return None
    last, following = places[-1], "".join(words[places[-1] + 1 : places[-1] + 2])
    # *In red* is not *in the red*.
    is_bare = last - 1 in places and wording[-1].before[-1:] in (("the",), ("a",), ("an",))
    if is_bare and size < 2 and not wording[0].is_verb and not words[last].endswith("s"):
        return None
    found = set()
    for slot, place in zip(wording, places, strict=True):
        word = words[place]
        # *The sheep is black* and *the beans were spilling* are no passives.
        is_active = PASSIVE in slot.before and not _is_participle(word, slot.lemma)
        if is_active and words[place - 1] in closed.BE and not word.endswith("ing"):
            return None
        # *Sit pretty* is hardly *sitting pretty*.
        is_participle = not slot.is_verb and slot.cited.endswith(("ing", "ed"))
        if is_active or (is_participle and not re.search("(?:ing?|ed)s?$", word)):
            found.add(LOOSE)
        elif slot.is_content and not slot.is_verb and word != slot.cited:
            is_graded = word in inflections(slot.lemma, "adjective") - {slot.lemma}
            is_other = is_graded or word.endswith("s") != slot.cited.endswith("s")
            if is_other or word in inflections(slot.lemma, "noun"):
                found |= {"modifier" if is_graded else "number", *[LOOSE] * (size < 2)}
    # *The bucket he kicked the ball into*: this verb has another object.
    if PASSIVE in wording[-1].before and following in closed.ARTICLES | closed.POSSESSIVES:
        found.add(LOOSE)
    # *His pointed finger*: the verb has become an adjective.
    is_cut = wording[0].is_verb and places[0] + 1 in places and "the" in wording[1].before
    if is_cut and start and words[start - 1] in closed.ARTICLES | closed.POSSESSIVES - {"her"}:
        found.add(LOOSE)
    # *In the black box*, *in the red-brick house*: the last word belongs to something longer.
    is_joined = following == "-" and "-" not in words[places[0] : last] and size < 2
    if is_joined or (following.isalpha() and following not in closed.function_words()):
        modifies = (
            likeliest_part(words[last]) == "adjective" and likeliest_part(following) == "noun"
        )
        is_governed = len(wording) == 2 and wording[0].cited in closed.PREPOSITIONS
        found |= {"continued", *[LOOSE] * (is_joined or (modifies and is_governed))}
    quoted = following in QUOTES and start > 0 and words[start - 1] in QUOTES
    return start, named(quoted=quoted, name=last > 0 and tokens[last].istitle()) | found


def _is_participle(word: str, verb: str) -> bool:
    if word == verb:
        return verb in _OWN_PARTICIPLES
    return word in inflections(verb, "verb") and not word.endswith(("s", "ing"))


def _start(wording: Wording, words: Sequence[str], first: int) -> int | None:
    """The place of the article or possessive that the phrase opens with, or of its first word."""
    cited, before = wording[0].before[-1:], words[max(0, first - 3) : first]
    if any(PASSIVE in slot.before for slot in wording) or not cited:
        return first
    if cited[0] in (SOMEONES, "my"):
        owners = (
            {"my"} if cited == ("my",) and len(wording) == 1 else closed.POSSESSIVES | {"'s", "'"}
        )
        for back, word in enumerate(reversed(before), 1):
            if word in owners:
                return max(0, first - back - (word[0] == "'"))
            if not is_modifier(word) or len(wording) == 1:
                break
        return None
    if before and before[-1] == cited[0]:
        return first - 1
    return first if len(wording) > 1 else None
