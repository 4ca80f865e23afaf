"""The adjectives of SemCor, the part of the Brown Corpus that people tagged with WordNet's senses.

Its part-of-speech tags are enough to find an adjective's noun, so nothing is parsed.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree import ElementTree

from phrasense.english import function_words as closed
from phrasense.english.morphology import lemma
from phrasense.files.downloads import nltk_folder
from phrasense.phrases.pairs import Pair
from phrasense.run.schemas.attributes import GoldPhrase
from phrasense.study.attributes.gold.wordnet import attribute_name, linked_adjectives

# A word's text in lower case, and its Penn tag. Punctuation is its own tag.
Tagged = tuple[str, str]
_LETTERS = {"JJ": "a", "VBN": "p", "VBG": "p", "NN": "n", "NP": "n", "RB": "r", "CC": ",", ",": ","}
_LETTERS |= {"DT": "d", "PRP$": "d", "CD": "d", "POS": "d", "PRP": "i", "MD": "v", "IN": "o"}
# Over one letter for each word. In the second, l is a linking verb and o a preposition.
_BEFORE_NOUN = re.compile(r"(?:,*r*[ap])*n+")
_AFTER_LINKING_VERB = re.compile(r"(?:(i|n+)(?:o[dapn]*n)*[rv]*)?l[lr]*(?:a,+r*)*$")


class TaggedUse(NamedTuple):
    """`senses` are WordNet's sense keys. `describes` is false for a use such as *the poor*."""

    pair: Pair
    senses: tuple[str, ...]
    document: str
    describes: bool

    @property
    def split(self) -> str:
        """About a third of the documents are for testing."""
        number = int(hashlib.sha256(self.document.encode()).hexdigest(), 16)
        return "test" if number % 6 in (1, 3) else "development"


def tagged_uses() -> Iterator[TaggedUse]:
    """Every sense-tagged adjective of one word, in the order of the documents."""
    for path in sorted(nltk_folder("semcor").glob("brown[12]/tagfiles/*.xml")):
        for sentence in ElementTree.parse(path).iter("s"):
            words = [((w.text or "").lower(), w.get("pos") or w.text or "") for w in sentence]
            text = " ".join(word.text or "" for word in sentence).replace("_", " ")
            for place, word in enumerate(sentence):
                senses, form = word.get("lexsn", ""), words[place][0]
                if senses.startswith(("3", "5")) and re.fullmatch("[a-z][a-z-]*", form):
                    # Unlike WordNet 3.0's keys, SemCor's mark a head's position: all(a).
                    senses = re.sub(r"\(\w+\)", "", senses)
                    keys = (f"{word.get('lemma')}%{sense}".lower() for sense in senses.split(";"))
                    describes, noun = described_noun(words, place)
                    pair = Pair(lemma(form, "adjective"), noun, sentence=text)
                    yield TaggedUse(pair, tuple(keys), path.stem, describes)


def semcor_phrases() -> list[GoldPhrase]:
    """The attributive and predicative uses whose sense WordNet links to an attribute."""
    links = {
        each.key(): set(map(attribute_name, attributes))
        for sense, attributes in linked_adjectives().items()
        for each in sense.lemmas()
    }
    labels: dict[tuple[str, str, Pair], set[str]] = defaultdict(set)
    for use in tagged_uses():
        if use.describes:
            labels[use.split, use.document, use.pair].update(
                *(links.get(key, ()) for key in use.senses)
            )
    return [
        GoldPhrase(
            adjective=pair.adjective,
            noun=pair.noun or "",
            attributes=sorted(names),
            split=split,
            sentence=pair.sentence,
            document=document,
        )
        for (split, document, pair), names in labels.items()
        if names
    ]


def described_noun(words: Sequence[Tagged], place: int) -> tuple[bool, str | None]:
    """Whether the adjective is attributive or predicative, and its noun, unless a pronoun."""
    letters = "".join(map(_letter, words))
    if found := _BEFORE_NOUN.match(letters, place + 1):
        return True, _noun(words[found.end() - 1][0])
    if found := _AFTER_LINKING_VERB.search(letters[:place]):
        has_noun = found[1] and found[1] != "i"
        return True, _noun(words[found.end(1) - 1][0]) if has_noun else None
    return False, None


def _letter(word: Tagged) -> str:
    text, tag = word
    if tag.startswith("VB") and (text in closed.BE or lemma(text, "verb") in closed.LINKING_VERBS):
        return "l"
    return "v" if text in ("has", "have", "had") else _LETTERS.get(tag, _LETTERS.get(tag[:2], "x"))


def _noun(text: str) -> str:
    return lemma(text.rpartition("_")[2], "noun")
