"""Lemmas and inflections of words in lower case, by WordNet's lists and the regular endings."""

import re
from collections import defaultdict
from functools import cache, lru_cache

from phrasense.english.function_words import function_words
from phrasense.english.wordnet import Part, exceptions, lemmas, tagged_frequencies

_ENDINGS: dict[Part, tuple[str, ...]] = {
    "noun": ("s",),
    "verb": ("s", "ed", "ing"),
    "adjective": ("er", "est"),
    "adverb": (),
}
# A form that WordNet lists as a word of its own is kept if it is this many times as common as
# the lemma that it might have: *species* is kept, *humans* is not.
_OWN_WORD_RATIO = 2
# A noun without a plural's s is kept unless that lemma is this much commoner: *cola*, but *men*.
_PLAIN_NOUN_RATIO = 10
_remembered = lru_cache(200_000)


def _with_ending(word: str, ending: str) -> set[str]:
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return {word[:-1] + ("ies" if ending == "s" else "i" + ending)}
    if ending != "s":
        keeps_e = ending == "ing" and word.endswith(("ee", "oe", "ye", "be"))
        return {word.removesuffix("e") + ending, *[word + ending] * keeps_e}
    if word.endswith(("man", "o", "ch", "li")):
        return {word + "s", word[:-2] + "en" if word.endswith("man") else word + "es"}
    return {word + ("es" if word.endswith(("s", "x", "z", "sh")) else "s")}


@cache
def _irregular_forms(part: Part) -> dict[str, set[str]]:
    forms = defaultdict(set)
    for form, bases in exceptions(part).items():
        for base in bases:
            forms[base].add(form)
    return dict(forms)


@_remembered
def inflections(lemma: str, part: Part | None = None) -> frozenset[str]:
    """The lemma and its forms as that part of speech, or as any that it can be.

    A form may be one that nobody uses, such as *informations*.
    """
    if part is None:
        parts: list[Part] = [part for part in ("verb", "adjective") if lemma in lemmas(part)]
        if lemma in function_words():
            return (
                inflections(lemma, "verb") if lemma in ("be", "do", "have") else frozenset([lemma])
            )
        return inflections(lemma, "noun").union(*(inflections(lemma, part) for part in parts))
    forms = {lemma, *_irregular_forms(part).get(lemma, ())}
    # *Hat* doubles its consonant, so *hated* belongs to another verb. *Travel* need not.
    doubles = any(lemma + lemma[-1:] + ending in forms for ending in ("ing", "er"))
    doubles &= len(re.findall("[aeiou]+", lemma)) == 1
    for ending in _ENDINGS[part]:
        if ending == "s" or not doubles:
            regular = _with_ending(lemma, ending)
            forms |= {form for form in regular if form not in exceptions(part)}
    return frozenset(forms)


def readings(word: str, part: Part) -> list[str]:
    """The other words in WordNet of which this one could be a form."""
    found = re.fullmatch(r"(.{2,}?)(i?(?:e?s|ed|er|est)|ing|en)", word)
    stems = [found[1] + end for end in ("", "e", "y", "an", "ie", "i")] if found else []
    known = (stem for stem in [*exceptions(part).get(word, ()), *stems] if stem in lemmas(part))
    return [stem for stem in known if stem != word and word in inflections(stem, part)]


@_remembered
def lemma(word: str, part: Part) -> str:
    """The likeliest lemma. *Leaves* is *leaf* as a noun, and *leave* as a verb."""
    frequency = tagged_frequencies()[part]
    best = max(readings(word, part), key=frequency.__getitem__, default=None)
    if word not in lemmas(part):
        return best or _guessed_lemma(word, part)
    if best is None or (part != "verb" and best in function_words()):
        return word
    if part == "noun" and not re.search("(?<!s)(?<!ic)s$|.{4}men$", word):
        is_plural = frequency[best] > _PLAIN_NOUN_RATIO * (frequency[word] + 1)
        return best if is_plural and not word.endswith(("ss", "ing")) else word
    return word if frequency[word] > _OWN_WORD_RATIO * frequency[best] else best


def _guessed_lemma(word: str, part: Part) -> str:
    """A word that WordNet lacks inflects like a known word that ends it: *smart·watches*."""
    if part == "adjective":
        return re.sub("(?<=...)ie(r|st)$", "y", word)
    if part != "noun" or len(word) < 4 or word.endswith(("ss", "us", "sis", "tis")):
        return word
    for start in range(2, min(len(word) - 4, 20)):
        if (tail := word[start:]) in lemmas(part) or readings(tail, part):
            return word[:start] + lemma(tail, part) if word.endswith(("s", "men")) else word
    if word.endswith("ies") and not likeliest_part(word[:-3]):
        return word[:-3] + "y"
    return re.sub("(?:(?<=[sc]h|ss|.x)e)?s$", "", word)


def can_be(word: str, part: Part) -> bool:
    return word in lemmas(part) or lemma(word, part) in lemmas(part)


@_remembered
def likeliest_part(word: str) -> Part | None:
    """The commonest part of speech of a form in WordNet's tagged texts, if WordNet has it."""
    parts: tuple[Part, ...] = ("adjective", "noun", "verb", "adverb")
    possible = [part for part in parts if can_be(word, part)]
    return max(possible, key=lambda p: tagged_frequencies()[p][lemma(word, p)], default=None)
