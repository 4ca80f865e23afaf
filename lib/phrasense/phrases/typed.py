"""Find the adjective and the noun in a phrase as a user types it, without a parser."""

import re

from phrasense.english import function_words as closed
from phrasense.english.morphology import can_be, lemma, likeliest_part
from phrasense.english.tokens import in_lower_case
from phrasense.errors import PhrasenseError
from phrasense.phrases.pairs import Pair

MAX_CHARACTERS = 200
# A longer phrase is read only if one of its words is known to be an adjective.
MAX_UNKNOWN_WORDS = 4
_WORD = re.compile(r"[^\W_]+(?:[-'][^\W_]+)*")
_PLAIN_MARKS = str.maketrans("‐‑–’", "---'", "\u00ad\u200b")
_CLITIC = re.compile(r"(?<=\w)(?:n't|'(?:s|re|m|ve|ll|d))\b|(?<=\bcan)not\b")
_HEDGE = re.compile(
    r"\b(?:not (?:only|just)|(?:kind|sort) of|a (?:(?:little |tiny )?bit|lot|tad)(?: of)?|at all"
    r"|a little(?= \S+$)(?! \S+$))\b(?= \w)"
)
_DEGREE = closed.word_set("very too so quite rather as how that this kinda somewhat always also")
# These grade an adjective (*pretty good*) or are one (*pretty girl*).
_DEGREE_OR_ADJECTIVE = closed.word_set(
    "more most less least much far way pretty real super dead extra ultra well just still even "
    "only such all both many several few little"
)
_NO_CONTENT = closed.DETERMINERS | closed.PRONOUNS | closed.AUXILIARIES | closed.NEGATIONS
_BOUNDARIES = closed.PREPOSITIONS | closed.CONJUNCTIONS | {"enough", "that", "which", "who"}
_ADVICE = "give an adjective, alone or with its noun, such as 'hot summer' or 'the soup is hot'"


class UnreadablePhrase(PhrasenseError):
    """The text holds no adjective that can be told. The message says what to give."""


def read_pair(text: str) -> Pair:
    """The pair in *a very hot summer day*, *the laptops aren't heavy* or a lone *cheap*.

    Of several adjectives the first is taken, and of a compound noun the last word.
    """
    words = _words(text)
    if len(words) == 1 and not _is_adjective(words[0].rpartition("-")[2], words[0]):
        words = words[0].rsplit("-", 1)
    if not words or (len(words) == 1 and not _may_be_adjective(words[0])):
        raise UnreadablePhrase(_ADVICE)
    place, noun = _predicative(words) or _attributive(words)
    return _pair(words[place], noun, words[:place])


def read_words(adjective: str, noun: str | None) -> Pair:
    """The pair of a table that has the two words apart, so that neither needs to be guessed."""
    words, nouns = _words(adjective), [word for word in _words(noun or "") if word != "'s"]
    if not words:
        raise UnreadablePhrase("the adjective is missing")
    place = _skip_grading(words, 0)
    return _pair(words[place], _head(nouns), words[:place])


def _words(text: str) -> list[str]:
    if len(text) > MAX_CHARACTERS:
        raise UnreadablePhrase(f"a phrase may have at most {MAX_CHARACTERS} characters")
    plain = " ".join(_WORD.findall(in_lower_case(text).translate(_PLAIN_MARKS)))
    return _CLITIC.sub(r" \g<0>", _HEDGE.sub("quite", plain)).split()


def _pair(adjective: str, noun: str | None, before: list[str]) -> Pair:
    negated = sum(word in closed.NEGATIONS for word in before) % 2 == 1
    negated |= " ".join(before[-2:]) in ("far from", "anything but")
    noun = None if noun is None or noun in closed.PRONOUNS else lemma(noun, "noun")
    return Pair(lemma(adjective, "adjective"), noun, negated)


def _is_adjective(*spellings: str) -> bool:
    """Whether the word is mostly an adjective, or else is a participle."""
    return any(
        likeliest_part(word) == "adjective"
        or (
            likeliest_part(word) == "verb"
            and can_be(word, "adjective")
            and word != lemma(word, "verb")
        )
        or (likeliest_part(word) == "adverb" and can_be(word, "adjective") and word not in _DEGREE)
        for word in spellings
    )


def _may_be_adjective(word: str) -> bool:
    is_participle = word.endswith(("ed", "ing")) and can_be(word, "verb")
    return can_be(word, "adjective") or is_participle or not likeliest_part(word)


def _grades(word: str, following: str) -> bool:
    """Whether `word` only leads up to an adjective, as *the*, *not* and *incredibly* do."""
    if word in _NO_CONTENT or word in _DEGREE or (word, following) == ("far", "from"):
        return True
    if word in _DEGREE_OR_ADJECTIVE:
        return _is_adjective(following) or following in _DEGREE or not can_be(following, "noun")
    if word.endswith("ly") and not likeliest_part(word):
        return can_be(following, "adjective")
    return (
        word == "from"
        or (likeliest_part(word) == "adverb" and not _is_adjective(word))
        or (word.endswith("ly") and likeliest_part(word) == "adverb" and _is_adjective(following))
    )


def _skip_grading(words: list[str], place: int) -> int:
    while place + 1 < len(words) and _grades(words[place], words[place + 1]):
        place += 1
    return place


def _head(words: list[str]) -> str | None:
    """The last word of the first noun phrase: *life* in *the battery life of this laptop*."""
    end = next((n for n, word in enumerate(words) if n and word in _BOUNDARIES), len(words))
    content = [word for word in words[:end] if word not in _NO_CONTENT - {"can", "will"}]
    return content[-1] if content else None


def _predicative(words: list[str]) -> tuple[int, str | None] | None:
    """The adjective's place and the noun, if a linking verb stands between them."""
    for verb, word in enumerate(words[1:-1], 1):
        if word not in closed.BE and lemma(word, "verb") not in closed.LINKING_VERBS:
            continue
        place = _skip_grading(words, verb + 1)
        is_last = place + 1 == len(words) or words[place + 1] in _BOUNDARIES
        if word in closed.BE - {"'s"} or words[verb - 1] in closed.PRONOUNS:
            fits = _may_be_adjective(words[place])
        else:
            # In *good sound quality* and *the child's ball* there is no verb.
            fits = (
                _is_adjective(words[place])
                or not _is_adjective(words[verb - 1])
                and can_be(words[place], "adjective")
                and word != lemma(word, "verb")
            )
        if fits and (is_last or likeliest_part(words[place + 1]) not in ("noun", None)):
            subject = [
                w for w in words[:verb] if w not in closed.MODALS or w == words[verb - 1] == "can"
            ]
            while len(subject) > 1 and likeliest_part(subject[-1]) == "adverb":
                subject.pop()
            return place, _head(subject)
    return None


def _attributive(words: list[str]) -> tuple[int, str | None]:
    """The adjective's place, and the noun that ends its noun phrase."""
    last = len(words) - 1 - (words[-1] == "'s")
    start = _skip_grading(words[: last + 1], 0)
    if start == last and last and not _may_be_adjective(words[last]):
        return last - 1, words[last]
    known = [
        place
        for place in range(start, last + 1)
        if _is_adjective(words[place]) and _skip_grading(words, place) == place
        if words[place] not in _BOUNDARIES and not _is_number(words, place)
    ]
    if not known and last - start >= MAX_UNKNOWN_WORDS and not can_be(words[start], "adjective"):
        raise UnreadablePhrase(_ADVICE)
    starts_well = can_be(words[start], "adjective") and not _is_number(words, start)
    if known and not (starts_well and words[start + 1 : start + 2] != ["'s"]):
        if known[0] < last:
            start = known[0]
        elif can_be(words[start], "noun") and not can_be(words[last], "noun"):
            # A note such as *battery weak* leaves out its verb.
            return last, _head(
                [word for word in words[start:last] if not _grades(word, words[last])]
            )
    rest = words[start + 1 : last + 1]
    while len(rest) > 1 and rest[0] in closed.CONJUNCTIONS:
        rest = rest[_skip_grading(rest, 1) + 1 :]
    if rest and rest[0] in _BOUNDARIES and (len(rest) > 1 or rest[0] == "enough"):
        return start, _head(rest[1:]) if rest[0] == "enough" and len(rest) == 2 else None
    return start, _head(rest) or (rest[-1] if rest else None)


def _is_number(words: list[str], place: int) -> bool:
    """Whether a numeral stands before a real adjective: *two small rooms*."""
    numeral = re.fullmatch(r"\d+|one|two|three|four|five|six|seven|eight|nine|ten", words[place])
    return bool(numeral) and any(map(_is_adjective, words[place + 1 : -1]))


def read_phrase(text: str) -> dict[str, str]:
    try:
        pair = read_pair(text)
    except UnreadablePhrase as error:
        return {"reason": str(error)}
    return {"adjective": pair.adjective, "noun": pair.noun} if pair.noun else {"reason": _ADVICE}
