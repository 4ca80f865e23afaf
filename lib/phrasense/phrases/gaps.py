"""What may stand between two words of a phrase, and how it departs from the cited form.

A function that returns departures returns None where the words are no use of the phrase.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from phrasense.english import function_words as closed
from phrasense.english.morphology import can_be, lemma, likeliest_part
from phrasense.phrases.notation import SOMEONE, SOMEONES
from phrasense.phrases.phrase import PASSIVE, Slot

Departures = frozenset[str]
# A use so free that it counts only where a user says that the sentence holds the phrase.
LOOSE = "loose"
# The most tokens between two of a phrase's words.
MAX_GAP = 9
# The most words that a use that isn't loose adds before a noun, or has for *someone*.
_MAX_MODIFIERS, _MAX_FILLER = 2, 4

_NONE: Departures = frozenset()
QUOTES = closed.word_set("\" ' ‘ “ ” `` ''")
_UNSPOKEN = QUOTES | closed.word_set("- – ~ _ * £ $ € ° er erm um uh")
_OBJECTS = closed.word_set("me you him her it us them") | closed.REFLEXIVES
_QUANTIFIERS = closed.DETERMINERS | closed.word_set("all both few more most such other much many")
_GRADING = closed.word_set(
    "own very too so same only just also again then once now yet further more most"
)
_BEFORE_DETERMINER = closed.word_set("of all both and such half yet")
_PASSIVE_VERBS = closed.BE | closed.word_set("get gets got gotten getting")
_TRUE_PREPOSITIONS = closed.PREPOSITIONS - {"off", "over"}
_VERBAL_WORDS = closed.CONJUNCTIONS | closed.AUXILIARIES


def _is_adverb(word: str) -> bool:
    if word in closed.function_words():
        return word in _GRADING or word in closed.NEGATIONS or word == "all"
    return likeliest_part(word) == "adverb" or word in ("right", "straight")


def is_modifier(word: str) -> bool:
    """Whether it can stand between a determiner and its noun."""
    if word in closed.function_words() or word in _VERBAL_WORDS or word in closed.PREPOSITIONS:
        return word in _GRADING
    if likeliest_part(word) == "verb" and not word.endswith(("ed", "ing")):
        return can_be(word, "noun") or can_be(word, "adjective")
    return word[0].isalnum()


def _are_modifiers(words: Sequence[str]) -> bool:
    """In *cold wind numbed feet* a verb follows its subject, and begins no description."""
    parts = [likeliest_part(word) for word in words]
    return all(map(is_modifier, words)) and not any(
        pair == ("noun", "verb") and word.endswith(("ed", "ing", "s"))
        for pair, word in zip(pairwise(parts), words[1:], strict=True)
    )


def _is_noun_phrase(words: Sequence[str]) -> bool:
    if len(words) == 1 and words[0] in closed.PRONOUNS:
        return True
    starts = [n for n, word in enumerate(words) if word in closed.DETERMINERS]
    return all(n == 0 or words[n - 1] in _BEFORE_DETERMINER for n in starts) and all(
        word in _QUANTIFIERS
        or word in _OBJECTS
        or word == "of"
        or "'s" in words[max(n, 1) : n + 2]
        or is_modifier(word)
        or (word == "and" and 0 < n < len(words) - 1 and words[-1] not in closed.DETERMINERS)
        for n, word in enumerate(words)
    )


def named(**found: object) -> Departures:
    return frozenset(name for name, holds in found.items() if holds)


@lru_cache(100_000)
def in_gap(previous: Slot, slot: Slot, gap: tuple[str, ...], size: int) -> Departures | None:
    """The departures of the words between two slots of a wording with `size` content words."""
    if gap == slot.before or (gap == ("...",) and slot.before == (SOMEONE,)):
        return _NONE
    cited = [word for word in slot.before if word not in _UNSPOKEN and word != ","]
    # *The players' hands*: this apostrophe is no quotation mark.
    marked = ["'s" if w == "'" and n and gap[n - 1][-1] == "s" else w for n, w in enumerate(gap)]
    is_possessive = not {SOMEONES, "'s"}.isdisjoint(cited)
    # Of *a worn-out carpet* only *worn* need be a modifier.
    kept = [
        w
        for n, w in enumerate(marked if is_possessive else gap)
        if n < 2 or gap[n - 1] != "-" or gap[0] == "-"
    ]
    used = [word for word in kept if word not in _UNSPOKEN]
    may_pause = "," in slot.before or size > 2 or (size > 1 and previous.cited in closed.PARTICLES)
    if used[:1] in ([","], ["--"], ["—"]) and may_pause:
        del used[0]
    # *Mum's the word* and *let's* may be written out.
    if cited[:1] == ["'s"] and (closed.BE | {"us"}).intersection(used[:1]):
        del cited[0], used[0]
    if used == cited:
        return _NONE
    # A *round-house* is not *round the houses*.
    if gap == ("-",) and closed.ARTICLES.issuperset(cited):
        return named(determiner=True, loose=size < 3)
    if cited == [PASSIVE]:
        return _before_passive(used)
    if SOMEONE in cited:
        return _for_someone(cited[cited.index(SOMEONE) + 1 :], previous, slot, used, size)
    if not cited and _is_aside(previous, slot, used):
        return named(modifier=True, loose=size < 2 and not (previous.is_verb or slot.is_verb))
    # *Let the team down*: without a tree, this may as well be *let the ball down the slope*.
    is_split = size < 2 and previous.is_verb and slot.cited in closed.PARTICLES and not cited
    if is_split and len(used) <= _MAX_FILLER and _is_noun_phrase(used):
        return named(loose=True)
    found = _before_noun(cited, previous, slot, used, size)
    if found is None and used and (skipped := _interruption(previous, slot, used, size)):
        own = in_gap(previous, slot, tuple(used[skipped:]), size)
        return own if own is None else own | {"modifier", LOOSE}
    return found


def _interruption(previous: Slot, slot: Slot, used: list[str], size: int) -> int:
    """How many of the words break into the phrase: *the rest, as they say, is*, *held out*."""
    if used[:1] == [","] and "," in used[2:] and size > 1:
        return used.index(",", 2) + 1
    if size > 1 and previous.is_verb and used[0] in closed.PARTICLES | _OBJECTS | {"as"}:
        return 1
    if used[0] == ",":
        return int(slot.cited == "but" or (previous.cited == "more" and "the" in slot.before))
    # *Hanging on to life by a thread*
    is_short = len(used) < 4 and all(w.isalpha() and w not in _VERBAL_WORDS for w in used)
    return len(used) * (is_short and size > 1 and slot.cited in closed.PREPOSITIONS)


def _is_aside(previous: Slot, slot: Slot, used: list[str]) -> bool:
    """*Rode roughshod even over*, *the plot has thickened*, *give it up*, *don't you give*."""
    if slot.is_content and not slot.is_verb and previous.lemma not in ("be", "not"):
        return False
    verbal = slot.is_verb or previous.lemma == "be"
    takes_object = previous.is_verb and slot.cited in closed.PARTICLES
    return len(used) <= 3 and all(
        _is_adverb(word)
        or (verbal and word in closed.AUXILIARIES)
        or (word in closed.PRONOUNS and (takes_object or previous.lemma in ("be", "not")))
        for word in used
    )


def _before_passive(used: list[str]) -> Departures | None:
    """*The beans have been spilled* and, loosely, *the beans that he spilled*."""
    verbal = [word in closed.AUXILIARIES or _is_adverb(word) for word in used]
    if _PASSIVE_VERBS.intersection(used[-3:]) and all(verbal):
        return named(passive=True)
    if any(word in closed.CONJUNCTIONS or word in ".;:!?" for word in used):
        return None
    is_passive = bool(_PASSIVE_VERBS.intersection(used[-2:]))
    is_relative = not used or used[0] in closed.PRONOUNS | {"to"} or used[:2] == [",", "which"]
    is_verbal = is_passive or is_relative or all(verbal)
    return named(passive=is_passive, modifier=not is_passive, loose=True) if is_verbal else None


def _for_someone(
    cited: list[str], previous: Slot, slot: Slot, used: list[str], size: int
) -> Departures | None:
    """The gap holds a noun phrase, and then whatever the phrase cites after *someone*."""
    options = []
    for end in range(len(used) + 1):
        # A long one may hold a preposition: *the young teacher from Ohio*.
        inner = [n for n in range(2, end - 1) if used[n] in closed.PREPOSITIONS and size > 1]
        parts = [used[: inner[0]], used[inner[0] + 1 : end]] if inner else [used[:end]]
        if all(map(_is_noun_phrase, parts)) and (not end or used[end - 1] not in closed.ARTICLES):
            own = in_gap(previous, slot._replace(before=tuple(cited)), tuple(used[end:]), size)
            # It is missing in a passive: *was taken for a ride*.
            is_free = end > _MAX_FILLER or (not end and size < 2) or (own and "determiner" in own)
            options += [] if own is None else [own | named(loose=is_free)]
    return min(options, key=cost, default=None)


def _before_noun(
    cited: list[str], previous: Slot, slot: Slot, used: list[str], size: int
) -> Departures | None:
    """The gap holds a determiner, which may be another than the cited one, and modifiers."""
    if previous.is_verb and used[1:] and used[0] in _OBJECTS and used[1] in _QUANTIFIERS:
        own = in_gap(previous, slot, tuple(used[1:]), size)
        return own if own is None else own | named(modifier=True, loose="determiner" in own)
    ends = [n + 1 for n, word in enumerate(used) if word in _QUANTIFIERS or word == "'s"]
    determiner, added = used[: max(ends, default=0)], used[max(ends, default=0) :]
    while determiner and _is_adverb(determiner[0]) and determiner[0] not in _QUANTIFIERS:
        added.insert(0, determiner.pop(0))
    # *A quick, clean break*: modifiers may be joined to each other, or to a cited adjective.
    inner = range(1, len(added) - (likeliest_part(slot.cited) != "adjective"))
    joined = [w for n, w in enumerate(added) if not (w in (",", "and", "or", "/") and n in inner)]
    if not _is_noun_phrase(determiner) or not _are_modifiers(joined):
        return None
    owned = bool(closed.POSSESSIVES.intersection(determiner)) or "'s" in determiner
    if cited in ([SOMEONES], ["my"]):
        same = owned and (cited != ["my"] or size > 1 or determiner == cited)
    else:
        same = determiner[: len(cited) or None] == cited or {*determiner[:1], *cited} == {"a", "an"}
        added += determiner[len(cited) :] if same else []
    governs = previous.is_verb and likeliest_part(previous.cited) != "adjective"
    follows_word = previous.is_content and not governs and not cited
    if (
        not same
        and (follows_word or not slot.is_content)
        and not set(determiner) <= {"more", "other"}
    ):
        return None
    # Within a compound, a plural or a second noun starts another phrase: *on hot days dogs pant*.
    others = [word for word in added if likeliest_part(word) in ("noun", "verb")]
    if follows_word and (len(others) > 1 or any(w != lemma(w, "noun") for w in others)):
        return None
    # Only its determiner tells *on the house* from *on her house* or *on a red house*.
    if not same and size < 2 and cited and not previous.is_verb:
        is_described = determiner and any(likeliest_part(word) == "adjective" for word in added)
        if is_described or (cited != ["my"] and closed.POSSESSIVES.intersection(determiner[:1])):
            return None
    is_plain = cited and not owned
    is_loose = (
        len(added) > (_MAX_MODIFIERS if same else 1)
        or len(determiner) > _MAX_FILLER
        or (follows_word and size < 3)
        or ((added or not same) and (size < 2 or not slot.is_content))
        or (not same and (determiner[:1] == ["of"] or not {SOMEONES, "'s"}.isdisjoint(cited)))
        # *Hand in her hand*, *pocketed the money* and *turned her head* only recall an idiom.
        or (not same and not is_plain and previous.cited in _TRUE_PREPOSITIONS)
        or (not same and not cited and _gains_an_article(previous, used, slot))
        or (not same and not cited and (owned or not _takes(previous, determiner, slot)))
    )
    return named(determiner=not same, modifier=added, loose=is_loose)


def _gains_an_article(previous: Slot, used: list[str], slot: Slot) -> bool:
    """*Lost the track* is not *lose track*, though *pulled the strings* is *pull strings*."""
    is_article = used[0] in closed.ARTICLES and {"little", "of"}.isdisjoint(used)
    return previous.is_verb and slot.cited == slot.lemma and is_article


def _takes(previous: Slot, determiner: list[str], slot: Slot) -> bool:
    """Whether these are a verb and its object. *The* often makes a verb of a cited noun."""
    is_verb = previous.cited in closed.PARTICLES or likeliest_part(previous.cited) == "verb"
    return (is_verb or "the" not in determiner) and can_be(slot.cited, "noun")


def cost(departures: Departures) -> int:
    """By which the closest of several matches is chosen."""
    return len(departures) + 10 * (LOOSE in departures)
