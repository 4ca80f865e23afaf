"""Where a pair's adjective stands in its sentence, and what stands around it."""

import re
from functools import lru_cache
from itertools import islice

import numpy as np

from phrasense.encoder import minilm
from phrasense.english.morphology import inflections
from phrasense.english.wordnet import Part
from phrasense.phrases.pairs import Pair
from phrasense.phrases.uses import Use

_LAYERS = (3, 6)
_WINDOW = 10
_MOST_PLACES = 100
_CLAUSE_END = re.compile(r"[.;!?]|\b(?:but|though|although|however)\b", re.IGNORECASE)
_REACH = 80  # characters of the sentence that are read on either side of the adjective


def in_context(pair: Pair) -> Use:
    """The adjective where it was found, or else nearest its noun, or else in the bare phrase."""
    if pair.use:
        return pair.use
    sentence = pair.sentence or ""
    adjectives = _places(pair.adjective, "adjective", sentence)
    if not adjectives:
        return Use(pair.text, 0, len(pair.adjective))
    nouns = _places(pair.noun, "noun", sentence) if pair.noun else []
    gaps = [min((abs(noun[0] - end) for noun in nouns), default=0) for _, end in adjectives]
    return Use(sentence, *adjectives[gaps.index(min(gaps))])


def context_vector(pair: Pair) -> np.ndarray:
    """How the encoder reads the adjective here: its middle layer, followed by its last."""
    return minilm.span_vectors([in_context(pair)], _LAYERS, _WINDOW).ravel()


@lru_cache(10_000)
def text_vector(text: str) -> np.ndarray:
    return minilm.encode([text])[0]


def clause_around(pair: Pair) -> tuple[str, str]:
    """The text before and after the adjective, as far as a full stop or a *but*."""
    text, start, end, *_ = in_context(pair)
    before, after = text[max(0, start - _REACH) : start], text[end : end + _REACH]
    return _CLAUSE_END.split(before)[-1], _CLAUSE_END.split(after)[0]


def _places(word: str, part: Part, sentence: str) -> list[tuple[int, int]]:
    if not sentence:
        return []
    forms = "|".join(map(re.escape, sorted(inflections(word, part))))
    found = re.finditer(rf"\b(?:{forms})\b", sentence, re.IGNORECASE)
    return [each.span() for each in islice(found, _MOST_PLACES)]
