"""WordNet 3.0. Its word lists are read from the files, since NLTK's reader takes seconds."""

import re
import warnings
from collections import Counter
from functools import cache
from typing import TYPE_CHECKING, Literal

from phrasense.files.downloads import nltk_corpus, nltk_folder

if TYPE_CHECKING:
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

Part = Literal["noun", "verb", "adjective", "adverb"]
_FILES: dict[Part, str] = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
# The digit after % in a sense key. 5 is an adjective that is listed as similar to another.
PART_OF_SENSE: dict[str, Part] = dict(zip("12345", [*_FILES, "adjective"], strict=True))


@cache
def load_wordnet() -> "WordNetCorpusReader":
    """NLTK's reader, for synsets and their relations."""
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class EnglishWordNet(WordNetCorpusReader):
        def map_wn(self, version: str = "wordnet") -> None:
            """The map to other languages' wordnets takes seconds to build, and isn't needed."""

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return EnglishWordNet(str(nltk_corpus("wordnet")), None)


def read_file(name: str) -> str:
    return (nltk_folder("wordnet") / name).read_text(encoding="utf-8")


@cache
def lemmas(part: Part) -> frozenset[str]:
    return frozenset(re.findall(r"\n(\S+)", read_file(f"index.{_FILES[part]}")))


@cache
def exceptions(part: Part) -> dict[str, list[str]]:
    """The lemmas of each irregular form. A word that only looks inflected has itself: *modest*."""
    lines = read_file(f"{_FILES[part]}.exc").splitlines()
    return {form: bases for form, *bases in map(str.split, lines)}


@cache
def tagged_frequencies() -> dict[Part, Counter[str]]:
    """For each part of speech, how often each word occurs in WordNet's sense-tagged texts."""
    frequency: dict[Part, Counter[str]] = {part: Counter() for part in _FILES}
    for word, sense, count in re.findall(r"(.+)%(\d).* (\d+)\n", read_file("cntlist.rev")):
        frequency[PART_OF_SENSE[sense]][word] += int(count)
    return frequency
