"""Find the adjective and the noun in a phrase as a user types it, without a parser.

Each word gets a letter for its class, and patterns over the letters pick out the two words:

    A  mostly an adjective     G  an adverb: very     B  be, or another linking verb
    a  perhaps an adjective    D  a determiner        X  an auxiliary
    n  any other open word     N  a negation          P  a pronoun
    C  a preposition           &  a conjunction       S  's
"""

import re
from functools import lru_cache

from phrasense.english import function_words as closed
from phrasense.english.morphology import can_be, lemma, likeliest_part
from phrasense.english.tokens import in_lower_case
from phrasense.errors import PhrasenseError
from phrasense.phrases.pairs import Pair

MAX_CHARACTERS = 200
# So many words are read even without a known adjective, as an adjective first and a noun last.
MAX_UNKNOWN_WORDS = 4
_WORD = re.compile(r"[^\W_]+(?:[-'][^\W_]+)*")
_PLAIN_MARKS = str.maketrans("‐‑–’", "---'", "\u00ad\u200b")
_CLITIC = re.compile(r"(?<=\w)(?:n't|'(?:s|re|m|ve|ll|d))\b|(?<=\bcan)not\b")
_HEDGE = re.compile(
    r"\b(?:not (?:only|just)|(?:kind|sort) of|a (?:little |tiny )?(?:bit|lot|tad)|to(?= be ))(?= )"
)
_DENIAL = re.compile(r"\b(?:no longer|far from|anything but|not at all)(?= )")
_CLASSES = {
    "P": closed.PRONOUNS,
    "D": closed.DETERMINERS,
    "C": closed.PREPOSITIONS | {"today", "yesterday", "tonight"},
    "&": closed.CONJUNCTIONS,
    "X": closed.AUXILIARIES,
    "B": closed.BE,
    "S": {"'s"},
    "N": closed.NEGATIONS,
    "G": closed.word_set("very too so quite rather as how that which who kinda enough always"),
}
_CLASS_OF = {word: letter for letter, words in _CLASSES.items() for word in words}
# These lead up to an adjective (*pretty good*, *two small rooms*) or are one (*pretty girl*).
_LEADING = closed.word_set(
    "more most less least much far way pretty real super dead extra ultra well just still even "
    "only such all both many several few little one two three four five six seven eight nine ten"
)
_ADJECTIVE_ENDING = re.compile("(?:y|ish|ful|ous|ive|ble|less|ed|ing|ic|al|[ae]nt)$")
# Where the adjective stands, from the surest place to the least sure.
_ADJECTIVES = [r"(?<=.)B[NGXBD]*([Aa])", r"S[NG]*(A)", r"^[DNGB]*(A|a(?!S))", "(A)", "(a)."]
_NOUN_AFTER = re.compile(r"(?:&[NG]*[Aa])*[AanGS]*([Aan])")
# *Life* in *the battery life of this laptop is*.
_SUBJECT = re.compile(r"([Aan])(?:C[DAanS]+|CP)*[NGXBS]*(?:B[NGD]*)?$")
_ADVICE = "give an adjective, alone or with its noun, such as 'hot summer' or 'the soup is hot'"


class UnreadablePhrase(PhrasenseError):
    """The text holds no adjective that can be told. The message says what to give."""


def read_pair(text: str) -> Pair:
    """The pair in *a very hot summer day*, *the laptops aren't heavy* or a lone *cheap*.

    Of several adjectives the first is taken, and of a compound noun the last word.
    """
    words = _words(text)
    if len(words) == 1 and "A" not in _classes([words[0], words[0].rpartition("-")[2]]):
        words = words[0].rsplit("-", 1)
    classes = _classes(words)
    if found := next(filter(None, (re.search(each, classes) for each in _ADJECTIVES)), None):
        place = found.start(1)
        subject, after = _SUBJECT.search(classes[:place]), _NOUN_AFTER.match(classes, place + 1)
        is_predicate = re.search(".B[NG]*$", classes[:place])
        noun = (subject or after) if is_predicate else (after or subject)
        return _pair(words, classes, place, noun and words[noun.start(1)])
    place = min(len(classes) - len(classes.lstrip("DNG")), len(words) - 2)
    if place < 0 or len(words) - place - classes.count("S") > MAX_UNKNOWN_WORDS:
        raise UnreadablePhrase(_ADVICE)
    return _pair(words, classes, place, words[-1 - classes.endswith("S")])


@lru_cache(100_000)
def read_words(adjective: str, noun: str | None) -> Pair:
    """The pair of a table that has the two words apart, so that neither needs to be guessed."""
    words, nouns = _words(adjective), _words(noun or "")
    if not words:
        raise UnreadablePhrase("the adjective is missing")
    classes, head = _classes(words), re.search("([Aan])(?![AanS]*[Aan])", _classes(nouns))
    place = min(len(classes) - len(classes.lstrip("DNG")), len(words) - 1)
    return _pair(words, classes, place, nouns[head.start(1) if head else -1] if nouns else None)


def _words(text: str) -> list[str]:
    if len(text) > MAX_CHARACTERS:
        raise UnreadablePhrase(f"a phrase may have at most {MAX_CHARACTERS} characters")
    plain = " ".join(_WORD.findall(in_lower_case(text).translate(_PLAIN_MARKS)))
    return _CLITIC.sub(r" \g<0>", _HEDGE.sub("quite", _DENIAL.sub("not", plain))).split()


def _pair(words: list[str], classes: str, place: int, noun: str | None) -> Pair:
    noun = None if noun is None or noun in closed.PRONOUNS else lemma(noun, "noun")
    return Pair(lemma(words[place], "adjective"), noun, classes[:place].count("N") % 2 == 1)


def _classes(words: list[str]) -> str:
    """From the right, since a word's class may depend on that of the next."""
    classes = ""
    for place, word in reversed(list(enumerate(words))):
        following, part = classes[:1] or "$", likeliest_part(word)
        is_verb_form = word != lemma(word, "verb")
        # *The soup tastes sour*, but not *good sound quality*.
        has_subject = place and words[place - 1] not in closed.DETERMINERS
        links = has_subject and (following in "AGN" or (following == "a" and is_verb_form))
        if word in ("can", "will", "being") and (following == "$" or words[place + 1] == "is"):
            letter = "n"
        elif word in _CLASS_OF:
            letter = _CLASS_OF[word]
        elif word in _LEADING or word.isdigit():
            is_new = following == "a" and not can_be(words[place + 1], "noun")
            grades = is_new and _ADJECTIVE_ENDING.search(words[place + 1])
            letter = "G" if following in "AGDN" or grades else "a"
        elif links and lemma(word, "verb") in closed.LINKING_VERBS:
            letter = "B"
        elif word.endswith("ly") and part in ("adverb", None) and following in "AaG":
            letter = "G"
        elif can_be(word, "adjective"):
            letter = "a" if part == "noun" or (part == "verb" and not is_verb_form) else "A"
        elif part == "adverb" and not can_be(word, "noun"):
            letter = "G"
        else:
            letter = "a" if not part or (part == "verb" and word.endswith(("ed", "ing"))) else "n"
        classes = letter + classes
    return classes
