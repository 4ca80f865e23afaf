"""A letter for the class of each word, from the dictionary alone, for patterns to be matched on.

A  mostly an adjective      n  a noun, or an unknown word   B  be, or another linking verb
a  perhaps an adjective     h  a noun with hyphens          X  an auxiliary
p  a participle of state    V  a verb                       G  an adverb: very, a bit, far from
D  a determiner             C  a preposition                P  a pronoun
&  and, or, but             ,  a comma or a slash           ;  a dash, a colon or a semicolon
.  other punctuation        o  anything else
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from phrasense.english import function_words as closed
from phrasense.english.function_words import function_words, word_set
from phrasense.english.morphology import can_be, lemma, likeliest_part
from phrasense.english.wordnet import Part, lemmas, tagged_frequencies

_CLASSES = {
    "P": closed.PRONOUNS,
    "D": closed.DETERMINERS,
    "C": closed.PREPOSITIONS | closed.PARTICLES - {"round", "home"} | {"despite", "except", "near"},
    "o": closed.CONJUNCTIONS
    | word_set("first second last next other such same many few several")
    | word_set("far one two home all both"),
    "&": word_set("and or but nor yet &"),
    "X": closed.AUXILIARIES,
    "B": closed.BE - {"'s"},
    "G": closed.DEGREES
    | closed.NEGATIONS - {"no", "nor"}
    | word_set("just also still even always often again only much almost enough though overall")
    | word_set("now today yesterday tonight throughout sometimes otherwise already well forward"),
    "a": word_set("fun missing inviting fit"),
    "n": word_set("color colour"),
    ",": word_set(", /"),
    ";": word_set("-- : ; ... .. ...."),
}
_CLASS_OF = {word: letter for letter, words in _CLASSES.items() for word in words}
_LONG_ADVERB = re.compile(
    r"(?:a (?:little |tiny |wee )?bit|a (?:little|tad|touch|lot)|(?:kind|sort) of|at all|all that"
    r"|no longer|far from|(?:any|no)thing but|nowhere near|(?:less|more) than|by (?:no|any) means"
    r"|(?:a long way|miles) (?:from|off)|in (?:no|any) way|anywhere near|nothing short of"
    r"|pretty|super|way|real|dead|extra|ultra|far|damn|plain|that|this|as) "
)
# These are adjectives in WordNet, but after *be* they nearly always tell of an event.
_EVENTS = word_set(
    "made used given taken done born found paid sold set seen said told called named known held "
    "built sent left put kept shown written published produced included provided supposed "
    "expected required considered allowed asked based placed located situated added changed "
    "created designed established formed elected appointed arranged accepted received returned "
    "opened finished completed described reported recorded released removed replaced served "
    "charged booked ordered offered treated moved cut shot caught heard led read won lost met "
    "killed increased reduced developed discovered followed introduced announced approved "
    "scheduled planned attached gone meant forced bound thrown drawn driven carried raised passed "
    "signed adopted defined identified reached spent stated suggested tested applied assumed "
    "handled fingered sighted needed tried preferred pictured outlined intended listed liked broke "
    "ignored solved encouraged posted funded cancelled canceled alleged adjusted geared"
)
_DAMAGED = word_set(
    "chipped scratched dented scuffed smudged snagged warped bloated dinged creased ripped rushed "
    "pixelated pilled corroded discoloured discolored"
)
# Before an adjective these are verbs (*works great*), or grade it (*rock solid*).
NOT_SUBJECTS = word_set(
    "work fit run come keep hold last go play charge ship dry load start cut make stay turn wear "
    "cook wash print write read sleep get rock crystal ice razor bone pitch user family kid pet "
    "child budget light fun kind thanks pro con bit tad lot subject verdict summary update note"
)


class Unit(NamedTuple):
    """`tokens[start:end]`, which are several for a hyphenated word or an adverb such as *a bit*."""

    start: int
    end: int
    letter: str


def units_of(words: Sequence[str]) -> list[Unit]:
    """For tokens in lower case, among which a hyphen never stands for a dash."""
    units = list(_hyphenated(words))
    for at in reversed(range(1, len(units))):
        if units[at].letter not in "AapG" or at >= len(units):
            continue
        for first in range(max(at - 4, 0), at):
            start, end = units[first].start, units[at].start
            if _LONG_ADVERB.fullmatch(" ".join(words[start:end]) + " "):
                if words[start] not in ("that", "this") or words[start - 1] in ("not", "n't"):
                    units[first:at] = [Unit(start, end, "G")] + [Unit(0, 0, "_")] * (at - first - 1)
                break
    return [unit for unit in units if unit.letter != "_"]


def _hyphenated(words: Sequence[str]) -> Iterator[Unit]:
    start, before = 0, ""
    while start < len(words):
        end = start + 1
        while end + 1 < len(words) and words[end] == "-":
            end += 2
        if end > start + 1:
            found = _hyphenated_letter(words[start:end:2])
            # *To set-up* and *we double-check* are verbs.
            if found == "h" and (before in ("P", "X") or words[start - 1 : start] == ["to"]):
                found = "h" if likeliest_part(words[end - 1]) == "noun" else "o"
        else:
            found = letter(words[start])
            is_plural = before in ("n", "h") and words[start - 1].endswith("s")
            is_verb = before in ("P", "X", "G") or is_plural
            if words[start] in closed.LINKING_VERBS and is_verb:
                found = "B"
            elif words[start] == "'s":
                found = "D" if _is_owned(words[end : end + 2]) and before not in ("P", "D") else "B"
        yield Unit(start, end, before := found)
        start = end


def _is_owned(following: Sequence[str]) -> bool:
    """*The chef's hot soup*, unlike *the soup's hot*."""
    return not re.match("G|[Ap](?:[,;.&C]|$)", "".join(map(letter, following)))


@lru_cache(200_000)
def letter(word: str) -> str:
    if word in _CLASS_OF:
        return _CLASS_OF[word]
    if not word[0].isalpha() or word in function_words():
        return "o" if word[-1].isalnum() else "."
    verb, part = lemma(word, "verb"), likeliest_part(word)
    if verb != word and verb in closed.LINKING_VERBS - {"go", "run", "last", "turn"}:
        return "B"
    if part in ("adverb", None) and word.endswith("ly"):
        return "G"
    if part == "adjective" and word not in _EVENTS:
        return "A"
    if word.endswith("ed") or (verb != word and not word.endswith("s")):
        if word.endswith("ing") and can_be(word, "adjective"):
            return "A" if 5 * _uses(word, "adjective") + 15 >= _uses(verb, "verb") else "n"
        if describes_state(word):
            return "p"
        return "n" if part in ("noun", None) or word.endswith("ing") else "V"
    if can_be(word, "adjective"):
        is_common = 4 * _uses(word, "adjective") >= _uses(word, "noun") and part != "noun"
        return "A" if is_common else "a"
    if not part and re.search("...(?:ish|ful|ous|ive|ble|less|[^aeiou]y)$", word):
        return "a"
    return "n" if not part or can_be(word, "noun") else "V" if part == "verb" else "G"


def describes_state(participle: str) -> bool:
    """*The carpet is worn*, unlike *the carpet was sold*."""
    if participle in _DAMAGED or re.match("(?:over|under|un(?!der))[a-z]{3,}ed$", participle):
        return True
    is_past = not participle.endswith("ing")
    return is_past and participle in lemmas("adjective") and participle not in _EVENTS


def _uses(word: str, part: Part) -> int:
    return tagged_frequencies()[part][word]


def _hyphenated_letter(parts: Sequence[str]) -> str:
    def is_listed(part: Part) -> bool:
        return any(can_be(between.join(parts), part) for between in ("-", "_", ""))

    letters = "".join(map(letter, parts))
    if not parts[-1][0].isalpha():
        return "o"
    ends_in_particle = len(parts) == 2 and letters[1] == "C"
    if is_listed("noun") and not is_listed("adjective") and "A" not in letters[0] + letters[-1]:
        return "h"
    if ends_in_particle and lemma(parts[0], "verb") == parts[0] and letters[0] in "AanV":
        return "h"
    is_state = describes_state("".join(parts))
    if is_state or can_be("-".join(parts), "adjective") or re.fullmatch("[^A]+[Ap]", letters):
        return "A"
    return "h" if re.fullmatch("[^Aap]*[na]", letters) else "o"
