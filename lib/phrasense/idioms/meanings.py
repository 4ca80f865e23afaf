"""Of an expression's several meanings, the one whose example is read most like a given use."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from phrasense.encoder import roberta
from phrasense.english.wordnet import load_wordnet
from phrasense.files.locations import RESOURCES
from phrasense.idioms.classifier.features import LAYER
from phrasense.idioms.classifier.regression import read_weights
from phrasense.idioms.lexicon import PHRASAL_VERB, Entry, shipped_rows
from phrasense.phrases.matching import SCATTERED, find_use
from phrasense.phrases.uses import Use
from phrasense.words.weighting import unit

EXAMPLES = RESOURCES / "idiom_meanings.tsv"
# What each place in the order of meanings, from the commonest down, takes off a cosine.
_RANK_COST = 0.01
_MOST_MEANINGS = 8


class Meaning(NamedTuple):
    text: str
    example: Use


def meaning_of(use: Use, entry: Entry, may_encode: bool) -> str | None:
    """Without the encoder, a phrasal verb has its commonest meaning and an idiom all of its own."""
    meanings = _meanings(entry)
    if len(meanings) < 2 or not may_encode:
        return entry.meaning or next((each.text for each in meanings), None)
    cosines = _examples(meanings) @ _standardised([use])[0]
    return meanings[np.argmax(cosines - _RANK_COST * np.arange(len(meanings)))].text


@cache
def listed_meanings() -> dict[str, list[tuple[str, str]]]:
    """For the idioms that have several meanings, each with a sentence."""
    meanings = defaultdict(list)
    for phrase, meaning, example in shipped_rows(EXAMPLES):
        meanings[phrase].append((meaning, example))
    return dict(meanings)


@cache
def _meanings(entry: Entry) -> tuple[Meaning, ...]:
    phrase = entry.phrase
    if entry.literal != PHRASAL_VERB:
        given = listed_meanings().get(phrase, ())
        return tuple(Meaning(text, use) for text, own in given if (use := find_use(phrase, own)))
    meanings = []
    for sense in load_wordnet().synsets(phrase.replace(" ", "_"), "v")[:_MOST_MEANINGS]:
        text = sense.definition().strip("; ")
        uses = filter(None, (find_use(phrase, example) for example in sense.examples()))
        example = next((use for use in uses if SCATTERED not in use.departures), None)
        meanings.append(Meaning(text, example or Use.between("To", phrase, f"is to {text}.")))
    return tuple(meanings)


@lru_cache(2_000)
def _examples(meanings: tuple[Meaning, ...]) -> np.ndarray:
    return _standardised([each.example for each in meanings])


def _standardised(uses: list[Use]) -> np.ndarray:
    """The classifier's first inputs are a span's vector, so it has their means and scales."""
    model, width = read_weights().with_encoder, roberta.WIDTH
    vectors = roberta.span_vectors(uses, [LAYER])[:, 0]
    return unit((vectors - model.means[:width]) * model.scales[:width])
