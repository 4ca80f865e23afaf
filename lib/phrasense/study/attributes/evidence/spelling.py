"""How much an adjective is spelt like an attribute's nouns: *accurate*, ACCURACY."""

import re
from collections import defaultdict
from collections.abc import Sequence
from os.path import commonprefix

import numpy as np
from scipy import sparse

from phrasense.english.stems import stem_of
from phrasense.run.schemas.attributes import Attribute

_SHORTEST_STEM = 3
_NEGATION = re.compile(r"(?:un|in|im|il|ir|dis|non-?|a)(?=\w{4})")
_NEGATED_WEIGHT = 0.95
_PART_WEIGHT = 0.85


def terms_of(attributes: Sequence[Attribute]) -> dict[str, list[list[str]]]:
    """The attributes' `names`, which are the nouns that stand for them, and their `synonyms`."""
    return {
        "names": [each["nouns"] for each in attributes],
        "synonyms": [each["synonyms"] for each in attributes],
    }


def likeness(words: Sequence[str], terms: Sequence[Sequence[str]]) -> sparse.csr_array:
    """Words by lists of terms: 1 for the same word, and less as the common beginning shrinks."""
    starting: dict[str, list[tuple[int, str, str]]] = defaultdict(list)
    for column, each in enumerate(terms):
        for term in each:
            starting[term[:_SHORTEST_STEM]].append((column, term, stem_of(term)))
    best: dict[tuple[int, int], float] = {}
    for row, word in enumerate(words):
        for form, weight in _forms(word):
            if candidates := starting.get(form[:_SHORTEST_STEM]):
                own_stem = stem_of(form)
                for column, term, stem in candidates:
                    value = weight * (_overlap(form, term) + 2 * _overlap(own_stem, stem)) / 3
                    best[row, column] = max(best.get((row, column), 0), value)
    places = np.array(list(best), np.int32).reshape(-1, 2)
    values = np.array(list(best.values()), np.float32)
    return sparse.csr_array((values, tuple(places.T)), shape=(len(words), len(terms)))


def relatedness(
    words: Sequence[str], terms: Sequence[Sequence[str]], chance: float, certain: float
) -> sparse.csr_array:
    """0 up to the likeness that unrelated words have by `chance`, and 1 from `certain` on."""
    matrix = likeness(words, terms)
    matrix.data = np.clip((matrix.data - chance) / (certain - chance), 0, 1)
    matrix.eliminate_zeros()
    return matrix


def _forms(word: str) -> list[tuple[str, float]]:
    """Both ends of a scale have its attribute, so *inaccurate* counts, and so does *high-speed*."""
    forms = [(word, 1.0)]
    if "-" in word:
        forms += [(part, _PART_WEIGHT) for part in word.split("-")]
    if negation := _NEGATION.match(word):
        forms.append((word[negation.end() :], _NEGATED_WEIGHT))
    return forms


def _overlap(first: str, second: str) -> float:
    return 2 * len(commonprefix([first, second])) / (len(first) + len(second))
