"""The attributive phrases in WordNet's example sentences. They are test data, never corpus."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from phrasense.corpus.parsers.spacy_parser import SpacyParser
from phrasense.english.tokens import tokenize
from phrasense.english.wordnet import Part, tagged_frequencies
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.attributes import GlossPhrase
from phrasense.study.attributes.gold.core_words import CoreWords, read_core_wordnet
from phrasense.study.attributes.gold.wordnet import attribute_name, linked_adjectives

# About as many words as Core WordNet has of each.
_CORE_SIZES: dict[Part, int] = {"adjective": 700, "noun": 3_300}


class _Example(NamedTuple):
    tokens: list[str]
    place: int
    attributes: set[str]


def gloss_phrases(core_wordnet: str | None) -> Iterator[GlossPhrase]:
    """The parser is always the same, so that the gold set is too."""
    core = read_core_wordnet(Path(core_wordnet)) if core_wordnet else _most_often_tagged()
    examples = sorted(_examples(), key=lambda example: len(example.tokens))
    parses = SpacyParser(Parser()).parse([example.tokens for example in examples])
    labels: dict[tuple[str, str], set[str]] = defaultdict(set)
    for (tokens, place, attributes), parse in zip(examples, parses, strict=True):
        head = parse["head"][place] - 1
        modifies = parse["relation"][place] in ("amod", "compound") and head > place
        if modifies and parse["tag"][head] == "NOUN" and parse["lemma"][head].isalpha():
            labels[tokens[place].lower(), parse["lemma"][head].lower()] |= attributes
    for (adjective, noun), attributes in sorted(labels.items()):
        yield {
            "adjective": adjective,
            "noun": noun,
            "attributes": sorted(attributes),
            "core": ("adjective", adjective) in core and ("noun", noun) in core,
        }


def _examples() -> Iterator[_Example]:
    for sense, attributes in linked_adjectives().items():
        for text in sense.examples():
            for adjective in sense.lemma_names():
                if adjective.lower() not in text.lower():
                    continue
                for found in re.finditer(rf"(?<![\w-]){re.escape(adjective)}(?= )", text, re.I):
                    # A hyphenated adjective stays one token.
                    before = tokenize(text[: found.start()])
                    tokens = [*before, found[0], *tokenize(text[found.end() :])]
                    yield _Example(tokens, len(before), set(map(attribute_name, attributes)))


def _most_often_tagged() -> CoreWords:
    """In place of Core WordNet: the words with the highest of WordNet's own sense counts."""
    frequency = tagged_frequencies()
    return {
        (role, word)
        for role, size in _CORE_SIZES.items()
        for word, _ in frequency[role].most_common(size)
    }
