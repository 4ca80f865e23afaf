"""How dictionaries write a phrase: brackets, slashes, placeholders and a leading *to*."""

import re
from collections.abc import Iterator
from itertools import islice

from phrasense.english import function_words as closed
from phrasense.english.tokens import normal_token, tokenize
from phrasense.english.wordnet import lemmas

MAX_WORDINGS = 64
# Every placeholder becomes one of these. No token has such a spelling.
SOMEONE, SOMEONES = "<someone>", "<someone's>"
_ANYONE = r"(?:some(?:one|body|thing)|s[mt]?b|sm?th|s\.(?:o|b|th))\b\.?"
_NOTATIONS = [
    (rf"\b(?:(?:{_ANYONE}|one) ?'s|his or her|your|his|their|its|our)\b", "your"),
    (r"\b(?:one's|your) ?self\b", "oneself"),
    (rf"\b(?!some){_ANYONE}|(?<=\w) ?\.\.\. ?(?=\w)", " someone "),
    (r"(?<= )doing +some(?:one|thing) *$", "something"),
    (r"\b(it|that|there|here|what|he|she|who) ?'s\b", r"\1 is"),
    (r"(?<=\w\win)'(?!\w)", "g"),
    (r"&|(?<=[ -])'?n'?(?=[ -])|'n'", " and "),
]
_REWRITES = [(re.compile(written), meant) for written, meant in _NOTATIONS]
_IN_FULL = {"n't": "not", "'re": "are", "'m": "am", "'ve": "have", "'ll": "will", "'d": "would"}
_IN_FULL |= {"ca": "can", "wo": "will", "your": SOMEONES}
_BRACKET = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_SLASHED = re.compile(r"(?<![\w'-])[\w'.-]*[a-z.](?: ?/ ?[a-z][\w'.-]*)+")
_OBJECTS = closed.word_set("me you him her us them")


def wordings(text: str) -> list[tuple[str, ...]]:
    """The tokens of each way to say a phrase in normal spelling. The plainest comes first."""
    found = (
        each for own in islice(_choices(text), MAX_WORDINGS) for each in _shortened(_tokens(own))
    )
    return list(dict.fromkeys(map(tuple, found)))


def _choices(text: str) -> Iterator[str]:
    """*(As) cool*, *fire (or flames)*, *around/about the bush*, *hit the hay / hit the sack*."""
    sides = [side.split() for side in text.split("/")] if "/" in text else []
    if found := _BRACKET.search(text):
        before, inside = text[: found.start()], found[1]
        options = [before, before + inside]
        if re.match("(?:or|also) ", inside):
            options[1:] = [
                " ".join([*before.split()[: -len(other.split()) or None], other])
                for other in re.split(",? or |,", inside.partition(" ")[2])
            ]
    elif sides and min(map(len, sides)) > 1 and len({side[0] for side in sides}) == 1:
        yield from map(" ".join, sides)
        return
    elif found := _SLASHED.search(text):
        options = [text[: found.start()] + word for word in found[0].split("/")]
    else:
        yield text
        return
    for option in options:
        yield from _choices(option + text[found.end() :])


def _tokens(text: str) -> list[str]:
    for written, meant in _REWRITES:
        text = written.sub(meant, text)
    tokens = [_IN_FULL.get(token, token) for token in map(normal_token, tokenize(text))]
    if tokens[:1] == ["to"] and _is_infinitive(tokens[1:]):
        del tokens[0]
    for place, (token, following) in enumerate(zip(tokens, [*tokens[1:], "."], strict=False)):
        # *Give me the creeps* is said of anyone, but *thank you* and *or something* are fixed.
        is_object = token in _OBJECTS and place == 1 < len(tokens) - 1 and is_verb(tokens[0])
        if token == "her" and following.isalpha() and following not in closed.function_words():
            tokens[place] = SOMEONES
        elif is_object or (token in ("someone", "somebody", "something") and len(tokens) > 2):
            tokens[place] = SOMEONE
    return tokens


def is_verb(word: str) -> bool:
    is_open = word not in closed.function_words() or word in ("be", "do", "have")
    return is_open and word in lemmas("verb")


def _is_infinitive(tokens: list[str]) -> bool:
    """Whether a *to* before these only marks the verb. In *to date* and *to die for* it stays."""
    if len(tokens) == 2 and tokens[1] in closed.PREPOSITIONS - closed.PARTICLES:
        return False
    return len(tokens) > 1 and (is_verb(tokens[0]) or tokens[0] in ("not", "never"))


def _shortened(tokens: list[str]) -> Iterator[list[str]]:
    """The wording, and those that grammar makes of its first words."""
    yield tokens
    if tokens[:2] == ["do", "not"] and len(tokens) > 3:
        yield tokens[1:]
    if tokens[:2] in (["not", "have"], ["not", "be"]):
        yield [tokens[1], "not", *tokens[2:]]
    if tokens[:1] == ["as"] and tokens[2:3] == ["as"] and len(tokens) > 3:
        yield tokens[1:]
