"""What the classifier knows of a phrase and of one use. NaN marks what can't be known."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from phrasense.encoder import minilm
from phrasense.encoder.minilm import WIDTH
from phrasense.english.morphology import can_be, likeliest_part
from phrasense.idioms.classifier.subject_matter import NO_EVIDENCE, Topics
from phrasense.idioms.lexicon import HOW_OFTEN_LITERAL, Entry
from phrasense.phrases.notation import SOMEONE, SOMEONES, wordings
from phrasense.phrases.phrase import analyse, normal_phrase
from phrasense.phrases.uses import Use
from phrasense.words.weighting import unit

# Changing any of these, or any feature below, means fitting the weights again.
LAYER = 4
WINDOW = 32
DEPARTURES = ("determiner", "modifier", "number", "passive", "continued", "name", "quoted", "loose")
# Here no phrase can be about a physical thing, so the encoder reads it figuratively if it can.
_BEFORE_ABSTRACT = "the government said that the policy and its economic problems were"
_AFTER_ABSTRACT = ", according to critics ."
_NEAREST_TOKENS = 4

Features = dict[str, np.ndarray]


class Readings(NamedTuple):
    """A phrase's vectors outside any sentence."""

    alone: np.ndarray
    abstract: np.ndarray  # in an abstract context
    words: np.ndarray  # of its words, each read alone
    meaning: np.ndarray  # of its listed meaning


@lru_cache(20_000)
def _vector(span: Use) -> np.ndarray:
    return minilm.span_vectors([span], [LAYER])[0, 0]


@lru_cache(5_000)
def _readings(phrase: str, meaning: str | None) -> Readings:
    text = " ".join(wordings(normal_phrase(phrase))[0])
    text = text.replace(SOMEONES, "your").replace(SOMEONE, "someone")
    return Readings(
        _vector(Use.whole(text)),
        _vector(Use.between(_BEFORE_ABSTRACT, text, _AFTER_ABSTRACT)),
        unit(np.sum([_vector(Use.whole(word)) for word in analyse(phrase).words], axis=0)),
        _vector(Use.whole(meaning)) if meaning else np.full(WIDTH, np.nan, np.float32),
    )


def _is_compound(phrase: str) -> bool:
    """Whether it is an adjective or a noun before a noun."""
    first, *rest = analyse(phrase).wordings[0]
    return (
        len(rest) == 1
        and first.is_content
        and rest[0].is_content
        and not first.before + rest[0].before
        and likeliest_part(first.lemma) != "verb"
        and (can_be(rest[0].lemma, "noun") or not likeliest_part(rest[0].lemma))
    )


def _if_unlisted(values: np.ndarray, entry: Entry | None) -> np.ndarray:
    return values * np.nan if entry else values


def of_phrase(phrase: str, entry: Entry | None, encoder: bool = True) -> Features:
    listed, is_compound = entry and entry.literal, _is_compound(phrase)
    # A compound that is listed as never literal can still be made up afresh: *a strip of red tape*.
    never = [listed == "never" and is_compound == each for each in (False, True)]
    found = {
        "kind": np.array([*never, not entry, is_compound, is_compound and not entry]),
        "how_often_literal": np.array([listed == each for each in HOW_OFTEN_LITERAL]),
    }
    if not encoder:
        return found
    alone, abstract, words, meaning = _readings(phrase, entry and entry.meaning)
    likeness = np.array([alone @ words, alone @ abstract])
    return found | {
        "phrase_cosines": np.array([*likeness, meaning @ alone, meaning @ words]),
        # An unlisted phrase may be plain, or an idiom that the list lacks.
        "unlisted_phrase": _if_unlisted(alone, entry),
        "unlisted_phrase_cosines": _if_unlisted(likeness, entry),
    }


def of_use(use: Use, entry: Entry | None, topics: Topics | None, encoder: bool = True) -> Features:
    around = use.sentence[: use.start], use.sentence[use.end :]
    words = analyse(use.phrase).words
    return {
        **of_phrase(use.phrase, entry, encoder),
        **(_as_read(use, entry) if encoder else {}),
        "form": np.array([name in use.departures for name in DEPARTURES]),
        "corpus": np.array(topics.evidence(*around, words) if topics else NO_EVIDENCE),
    }


def _as_read(use: Use, entry: Entry | None) -> Features:
    readings = _readings(use.phrase, entry and entry.meaning)
    states = minilm.read(use, LAYER, WINDOW)
    tokens, first, after = states.layers[LAYER], states.inside.start, states.inside.stop
    outside = np.r_[1:first, after : len(tokens) - 1]
    distances = np.maximum(first - outside, outside - after + 1)
    span = unit(tokens[states.inside].sum(axis=0))
    context = unit(distances**-0.5 @ tokens[outside])
    anchors = np.array(readings)
    # For each reading, the context's tokens that resemble it most: *ship* for *break the ice*.
    padded = np.vstack([unit(tokens[outside]), np.zeros((_NEAREST_TOKENS, WIDTH))])
    nearest = np.sort(padded @ anchors.T, axis=0)[-_NEAREST_TOKENS:].mean(axis=0)
    cosines = np.concatenate([anchors @ span, anchors @ context, nearest])
    return {
        # The span's own vector is left out: it would teach which idiom this is, not how it is used.
        "shift": span - unit(readings.alone + readings.abstract),
        "context": context,
        "neighbours": unit(tokens[[first - 1, after]]).ravel(),
        "cosines": cosines,
        "unlisted_cosines": _if_unlisted(cosines, entry),
    }
