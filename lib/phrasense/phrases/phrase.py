"""A phrase as the words that a sentence must hold, and what may stand between them."""

import unicodedata
from collections.abc import Container, Iterator, Set
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from phrasense.english import function_words as closed
from phrasense.english.morphology import can_be, inflections, lemma, likeliest_part, readings
from phrasense.english.spelling import spellings
from phrasense.english.tokens import normal_token, tokenize
from phrasense.phrases.notation import SOMEONE, SOMEONES, is_verb, wordings

MAX_WORDS = 20
_UNFIXED = closed.ARTICLES | {SOMEONE, SOMEONES, "my"}
_PERSONS = closed.word_set("i me you he him she her we us they them")


def normal_phrase(text: str) -> str:
    """The spelling by which a phrase is known in every table."""
    words = normal_token(unicodedata.normalize("NFKC", text)).replace("_", " ").split()
    return " ".join(words).strip('"“”.!?,; ')


def phrase_problem(text: str) -> str | None:
    """Why this can't be looked for, if it can't."""
    words = [token for token in tokenize(normal_phrase(text)) if token[0].isalnum()]
    if not 2 <= len(words) <= MAX_WORDS or len(text) > 25 * MAX_WORDS:
        return f"a phrase has 2 to {MAX_WORDS} words, and {text[:80]!r} has {len(words)}"
    if not (analyse(text).wordings and analyse(text).words):
        return f"{text!r} has nothing but articles and placeholders"
    return None


class Slot(NamedTuple):
    """A word that every use has. `before` is what the phrase has since the previous slot."""

    cited: str
    lemma: str
    forms: frozenset[str]
    is_content: bool
    is_verb: bool
    before: tuple[str, ...] = ()


Wording = tuple[Slot, ...]
# Stands before the verb of a wording whose object has been moved to the front.
PASSIVE = "<passive>"


@dataclass(frozen=True)
class Phrase:
    """Brackets and slashes give a phrase several wordings. The first is the plainest."""

    text: str
    wordings: tuple[Wording, ...] = field(compare=False, repr=False)

    @property
    def words(self) -> list[str]:
        """The constituents, whose senses a literal use draws on."""
        unread = closed.function_words() | {"oneself"}
        content = ([slot for slot in own if slot.cited not in unread] for own in self.wordings)
        # *On and off* has only function words to be literal about.
        slots = next(filter(None, content), self.wordings[0])
        return list(dict.fromkeys(slot.lemma for slot in slots if slot.cited != "oneself"))

    @property
    def lemmas(self) -> tuple[str, ...]:
        """What the phrase's inflections have in common."""
        return tuple(w for own in self.wordings for slot in own for w in (*slot.before, slot.lemma))

    @property
    def forms(self) -> set[str]:
        return {form for wording in self.wordings for slot in wording for form in slot.forms}

    @cached_property
    def orders(self) -> list[Wording]:
        """The wordings in each order that their words can take."""
        return [order for wording in self.wordings for order in _orders(wording)]


def stored_word(word: str, stored: Container[str]) -> str:
    """The name of one of `Phrase.words` in a run of version 0.1, which had *leave* for *leaves*."""
    forms = sorted({word + "s", *inflections(word, "noun")})
    others = (
        other for form in forms for other in (form, form.removesuffix("s"), *readings(form, "noun"))
    )
    return word if word in stored else next((other for other in others if other in stored), word)


@cache
def analyse(text: str) -> Phrase:
    """`text` must have no `phrase_problem`."""
    text = normal_phrase(text)
    found = map(_slots, wordings(text))
    return Phrase(text, tuple(own for own in found if len(own) > 1 or (own and own[0].before)))


def _slots(tokens: tuple[str, ...]) -> Wording:
    fixed = [n for n, token in enumerate(tokens) if token[0].isalnum() and token not in _UNFIXED]
    # The last word of *vitamin a* is no article, and *poor man's* needs its ending.
    is_needed = tokens[-1] in (_UNFIXED | {"'s"}) - {SOMEONE, SOMEONES}
    fixed += [len(tokens) - 1] if fixed and is_needed else []
    slots = []
    for previous, place in zip([-1, *fixed], fixed, strict=False):
        word, before = tokens[place], tokens[previous + 1 : place]
        if place == 0:
            # *Broken the ice* and *pulled strings* start with a verb, but *broken heart* doesn't.
            is_nominal = can_be(word, "noun") or can_be(word, "adjective")
            governs = not _UNFIXED.isdisjoint(tokens[1:2]) or not is_nominal
            as_verb = is_verb(word) or (governs and is_verb(lemma(word, "verb")))
        elif _UNFIXED.intersection(before) - {SOMEONE} or tokens[place - 1] in closed.PREPOSITIONS:
            as_verb = False
        else:
            leads = tokens[place - 1] in ("and", "or", "not", "never") and is_verb(word)
            # *The plot thickens* inflects, but not *close shave* or *keep someone posted*.
            is_fixed = (
                word.endswith(("ed", "ing")) or likeliest_part(tokens[place - 1]) == "adjective"
            )
            as_verb = leads or (likeliest_part(word) == "verb" and not is_fixed)
        is_noun = tokens[place - 1 : place] in (("a",), ("the",)) and word in ("can", "will", "t")
        slot = _slot(word, as_verb, place == 0, is_noun)
        if (word in _PERSONS and len(fixed) > 2) or word in ("someone", "somebody"):
            slot = slot._replace(forms=_PERSONS | {word})
        elif word in closed.PARTICLES and tokens[place - 1 :] == ("and", word):
            slot = slot._replace(forms=slot.forms | {word + "s"})
        slots.append(slot._replace(before=before) if before else slot)
    return tuple(slots)


@cache
def _slot(word: str, as_verb: bool, is_first: bool, is_noun: bool) -> Slot:
    if word in closed.REFLEXIVES:
        return Slot("oneself", "oneself", closed.REFLEXIVES, False, False)
    if word == "not" and is_first:
        return Slot(word, word, closed.NEGATIONS | {"nobody", "without"}, False, False)
    if not is_noun and (word in closed.function_words() or word in closed.PREPOSITIONS):
        base = next((verb for verb in ("be", "do", "have") if word in inflections(verb)), None)
        # *As it were* and *nothing doing* keep their tense.
        inflects = base and (is_first or word in ("is", "are", "am", "has", "does", base))
        forms = inflections(base) | spellings(base) if base and inflects else spellings(word)
        return Slot(word, base or word, _with_dropped_g(forms), False, bool(base))
    base = lemma(word, "noun")
    if as_verb and is_first and base == word and not is_verb(word):
        base = lemma(word, "verb")
    # A last letter keeps the full stop, like an initial: *to a T.*
    forms = spellings(word) | ({word + "."} if len(word) == 1 else set())
    for own in spellings(base):
        forms |= inflections(own, "noun")
        if can_be(own, "adjective"):
            forms |= inflections(own, "adjective")
    if as_verb or (is_first and word.endswith(("ing", "ed"))):
        verbs = spellings(word if is_verb(word) else lemma(word, "verb"))
        forms.update(*(inflections(verb, "verb") for verb in verbs))
    return Slot(word, base, _with_dropped_g(forms), True, as_verb)


def _with_dropped_g(forms: Set[str]) -> frozenset[str]:
    """*Pullin'* loses its apostrophe to the tokeniser. *Thin* is not *thing*."""
    dropped = (form[:-1] for form in forms if form.endswith("ing"))
    return frozenset(forms).union(form for form in dropped if not likeliest_part(form))


def _has_object(slots: list[Slot]) -> bool:
    """Whether the first is a preposition, as in *out of the bag*, and so no particle."""
    return len(slots) > 1 and (slots[1].is_content or slots[1].cited == "of")


def _orders(wording: Wording) -> Iterator[Wording]:
    """*Pick up the pieces*, *pick the pieces up* and *the pieces were picked up*."""
    yield wording
    verb, *rest = wording
    if not verb.is_verb or verb.lemma == "be" or not rest:
        return
    # *Long in the tooth* only looks like *throw in the towel*.
    if rest[0].cited in ("in", "on") and likeliest_part(verb.cited) != "verb":
        return
    particle = [rest.pop(0)] if rest[0].cited in closed.PARTICLES and not rest[0].before else []
    stops = closed.PREPOSITIONS | closed.PARTICLES | closed.CONJUNCTIONS | closed.PRONOUNS
    length = next((n for n, slot in enumerate(rest) if slot.cited in stops), len(rest))
    if not any(slot.is_content for slot in rest[:length]):
        return
    thing, rest = rest[:length], rest[length:]
    if particle:
        yield (verb, *thing, *particle, *rest)
    elif rest and rest[0].cited in closed.PARTICLES and not _has_object(rest):
        yield (verb, rest[0], *thing, *rest[1:])
    # The object may be all of the content words, or the first: *the slate was wiped clean*.
    for end in {1, length} if verb.is_content and SOMEONE not in thing[0].before else ():
        yield (*thing[:end], verb._replace(before=(PASSIVE,)), *particle, *thing[end:], *rest)
