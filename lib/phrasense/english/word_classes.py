"""What WordNet's sense counts say of a single word: its part of speech, and if it is concrete.

Nothing is read about any phrase.
"""

from bisect import bisect_left
from collections import Counter
from functools import cache, lru_cache

from phrasense.english.wordnet import PART_OF_SENSE, read_file

# Lexicographer files. People, places, groups, times and acts are on neither side.
_CONCRETE = frozenset(
    {"noun.animal", "noun.artifact", "noun.body", "noun.food", "noun.object", "noun.plant"}
    | {"noun.substance", "verb.body", "verb.contact", "verb.motion", "verb.weather"}
)
_ABSTRACT = frozenset(
    {"noun.attribute", "noun.cognition", "noun.communication", "noun.feeling", "noun.motive"}
    | {"noun.possession", "noun.relation", "noun.state"}
    | {"verb.cognition", "verb.communication", "verb.emotion", "verb.social"}
)


@cache
def _senses() -> tuple[list[str], dict[str, str]]:
    """A line for each sense, sorted by word, and the lexicographer files' names by number."""
    files = dict(line.split()[:2] for line in read_file("lexnames").splitlines())
    return read_file("index.sense").splitlines(), files


@lru_cache(100_000)
def _uses(word: str) -> Counter[str]:
    """How often the word is used as each part of speech and lexicographer file."""
    (lines, files), counts = _senses(), Counter[str]()
    # & is the character after %, which ends the word in a sense's key.
    own = lines[bisect_left(lines, f"{word}%") : bisect_left(lines, f"{word}&")]
    for line in own if word.isalpha() else ():
        sense, _, rank, tagged = line.partition("%")[2].split()
        # Most senses were never seen tagged, and the first is the likeliest of those.
        weight = int(tagged) + 1 / int(rank)
        counts.update({PART_OF_SENSE[sense[0]]: weight, files[sense[2:4]]: weight})
    return counts


def _share(word: str, classes: frozenset[str]) -> float:
    counts = _uses(word)
    # Each use is counted twice, as a part of speech and in a file.
    return (
        2 * sum(counts[name] for name in counts.keys() & classes) / counts.total() if counts else 0
    )


def is_mostly(part: str, word: str) -> bool:
    return _share(word, frozenset([part])) > 0.5


def can_be(part: str, word: str) -> bool:
    return _share(word, frozenset([part])) > 0


def concreteness(word: str) -> float:
    """From -1, always abstract, to 1. A word that WordNet lacks has 0."""
    return _share(word, _CONCRETE) - _share(word, _ABSTRACT)
