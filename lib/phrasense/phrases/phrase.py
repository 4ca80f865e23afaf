"""A phrase as the words that a sentence must hold, and what may stand between them."""

import unicodedata
from dataclasses import dataclass
from functools import cache

from phrasense.english.morphology import function_words, inflections, is_nominal, is_verb, lemma_of
from phrasense.english.tokens import normal_token, tokenize

MAX_WORDS = 20
ARTICLES = frozenset({"a", "an", "the"})
# Function words that inflect.
_LIGHT_VERBS = ("be", "do", "have")
# Dictionaries write these where any person or thing may stand.
PLACEHOLDERS = frozenset(
    {"someone", "somebody", "something", "your", "yourself", "oneself", "his", "her", "their"}
)


def normal_phrase(text: str) -> str:
    """The spelling by which a phrase is known in every table."""
    words = normal_token(unicodedata.normalize("NFKC", text)).replace("_", " ").split()
    return " ".join(words).strip('"“”.!?,; ')


def phrase_problem(text: str) -> str | None:
    """Why this can't be looked for, if it can't."""
    words = [token for token in _tokens(text) if token[0].isalnum()]
    if not 2 <= len(words) <= MAX_WORDS:
        return f"a phrase has 2 to {MAX_WORDS} words, and {text[:80]!r} has {len(words)}"
    if not any(map(_is_fixed, words)):
        return f"{text!r} has nothing but articles and placeholders"
    return None


@dataclass(frozen=True)
class Slot:
    """A word that every use has. `before` is what the phrase has since the previous slot."""

    cited: str
    lemma: str
    forms: frozenset[str]
    before: tuple[str, ...]
    is_content: bool


@dataclass(frozen=True)
class Phrase:
    text: str
    slots: tuple[Slot, ...]

    @property
    def words(self) -> list[str]:
        """The constituents, whose senses a literal use draws on."""
        return list(dict.fromkeys(slot.lemma for slot in self.slots if slot.is_content))

    @property
    def lemmas(self) -> tuple[str, ...]:
        """What the phrase's inflections have in common."""
        return tuple(word for slot in self.slots for word in (*slot.before, slot.lemma))

    @property
    def forms(self) -> set[str]:
        return {form for slot in self.slots for form in slot.forms}

    @property
    def may_be_passive(self) -> bool:
        first, *rest = self.slots
        return bool(rest) and not first.before and is_verb(first.lemma) and rest[0].is_content


def _tokens(text: str) -> list[str]:
    return tokenize(normal_phrase(text).replace(" one's ", " your ").replace("someone's", "your"))


def _is_fixed(token: str) -> bool:
    return token[0].isalnum() and token not in ARTICLES | PLACEHOLDERS


@cache
def analyse(text: str) -> Phrase:
    """`text` must have no `phrase_problem`."""
    tokens = _tokens(text)
    fixed = [place for place, token in enumerate(tokens) if _is_fixed(token)]
    content = {tokens[place] for place in fixed} - function_words()
    slots = []
    for previous, place in zip([-1, *fixed], fixed, strict=False):
        word = tokens[place]
        # *Broken the ice* and *pulled strings* start with a verb, but *broken heart* doesn't.
        governs = place == 0 and (tokens[1] in ARTICLES | PLACEHOLDERS or not is_nominal(word))
        lemma = lemma_of(word) if word in content else word
        if governs and lemma == word and word in content:
            lemma = lemma_of(word, as_verb=True)
        lemma = next((verb for verb in _LIGHT_VERBS if word in inflections(verb) - content), lemma)
        forms = inflections(lemma) if word in content or lemma in _LIGHT_VERBS else set()
        before = tuple(tokens[previous + 1 : place])
        # *On and off* has only function words to be literal about.
        is_content = word in content or not content
        slots.append(Slot(word, lemma, frozenset({word, *forms}), before, is_content))
    return Phrase(normal_phrase(text), tuple(slots))
