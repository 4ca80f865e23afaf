"""WordNet 3.0. Its word lists are read from the files, since NLTK's reader takes seconds."""

import re
import warnings
from collections import Counter
from functools import cache, lru_cache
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
def _index(part: Part) -> str:
    return read_file(f"index.{_FILES[part]}")


@cache
def lemmas(part: Part) -> frozenset[str]:
    return frozenset(re.findall(r"\n(\S+)", _index(part)))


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


@lru_cache(100_000)
def spellings_of(word: str) -> frozenset[str]:
    """How WordNet writes a noun or an adjective in its senses: *brown* and *Brown*."""
    found: set[str] = set()
    for part in ("noun", "adjective"):
        if word in lemmas(part):
            start = _index(part).index(f"\n{word} ") + 1
            entry = _index(part)[start : _index(part).index("\n", start)].split()
            with (nltk_folder("wordnet") / f"data.{_FILES[part]}").open("rb") as senses:
                for offset in entry[-int(entry[2]) :]:
                    senses.seek(int(offset))
                    found.update(re.split("[ (]", senses.readline().decode().partition("|")[0]))
    return frozenset(each for each in found if each.lower() == word)
