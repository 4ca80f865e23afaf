"""Nouns as vectors of what WordNet says they are: *soup* and *stew* are both dishes, and food."""

import re
import zlib
from bisect import bisect_left
from functools import cache, lru_cache

import numpy as np

from phrasense.english.wordnet import read_file
from phrasense.words.weighting import unit

_WIDTH = 1024
_SENSES = 3
_CATEGORIES = range(3, 29)  # the numbers of WordNet's lexicographer files for nouns
# The kinds at the top of the hierarchy, such as *entity* and *object*, tell no nouns apart.
_TOO_GENERAL = 3


@lru_cache(10_000)
def kinds_vector(noun: str | None) -> np.ndarray:
    """Each kind is hashed to a place and a sign. A noun that WordNet lacks has zeros."""
    vector = np.zeros(_WIDTH, np.float32)
    for rank, sense in enumerate(_senses(noun or "")[:_SENSES], 1):
        specific = [each for each in _ancestors(sense) if len(_ancestors(each)) > _TOO_GENERAL]
        lexicographer_file = _entry(sense).split()[1]
        for kind in (lexicographer_file, *sorted(specific)):
            code = zlib.crc32(kind.encode())
            vector[code % _WIDTH] += (1 if code & _WIDTH else -1) / rank
    return unit(vector)


@lru_cache(20_000)
def categories_vector(noun: str) -> np.ndarray:
    """Which of WordNet's broad categories, such as food or feeling, the noun's senses are in."""
    vector = np.zeros(len(_CATEGORIES), np.float32)
    for rank, sense in enumerate(_senses(noun), 1):
        vector[_CATEGORIES.index(int(_entry(sense).split()[1]))] += 1 / rank
    return unit(vector)


def _senses(noun: str) -> list[str]:
    """Where the noun's senses stand in WordNet's data file, the commonest first."""
    lines = _index()
    fields = lines[min(bisect_left(lines, f"{noun} "), len(lines) - 1)].split()
    return fields[-int(fields[2]) :] if noun and fields[0] == noun else []


@cache
def _ancestors(sense: str) -> frozenset[str]:
    """The sense and all of its hypernyms."""
    return frozenset([sense]).union(*map(_ancestors, re.findall(r" @i? (\d{8})", _entry(sense))))


def _entry(sense: str) -> str:
    return _data()[int(sense) : _data().index("\n", int(sense))]


@cache
def _index() -> list[str]:
    return read_file("index.noun").splitlines()


@cache
def _data() -> str:
    return read_file("data.noun")
