"""Choose among an adjective's readings, and say whether the use is figurative.

The adjective and its noun are judged first. The sentence is read only if they leave a doubt.
"""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from phrasense.attributes.readings import knowledge as shipped
from phrasense.attributes.readings.context import context_vector
from phrasense.attributes.readings.examples import Adjective, Features, noun_view
from phrasense.attributes.readings.figurative import mismatch
from phrasense.attributes.readings.knowledge import weights
from phrasense.encoder.heads import logistic
from phrasense.phrases.pairs import Pair
from phrasense.words.weighting import softmax

# An attribute that must not be selected stays in the ranking with this share of its chance.
UNSELECTED = 0.1
# From this chance on, the sentence would seldom change the answer.
_SETTLED = 0.85
# Even an adjective with one known reading is sometimes used for something else.
_ONLY_READING = 0.95
# A sentence can't vouch for a reading to which the two words alone give less than this chance.
_FAR_FETCHED = 0.1
_APPEARING = re.compile("-(?:looking|seeming|sounding|feeling|smelling|tasting)$")


class Readings(NamedTuple):
    """The `chances` of the adjective's readings in one use, and that the use is `figurative`.

    Readings that are `unsound` anywhere, or `out_of_place` in this use, must not be selected.
    """

    chances: dict[str, float]
    figurative: float
    unsound: frozenset[str]
    out_of_place: frozenset[str]


def chances(features: Features, weights: dict[str, float]) -> np.ndarray:
    return softmax(np.sum([weights[name] * values for name, values in features.items()], axis=0))


def figurative_features(adjective: Adjective, found: np.ndarray, odds: float) -> dict[str, float]:
    """`found` are the chances of the readings, and `odds` the mismatch of the two words."""
    shares = adjective.figurative_share
    can_be_figurative = ((shares > -1) & (shares != 0)).any()
    return {
        "mismatch": odds,
        "readings": can_be_figurative * found @ shares,
        "known_only_as_literal": shares.any() and not can_be_figurative,
    }


@lru_cache(2_000)
def _adjective(word: str) -> Adjective:
    """A hyphenated word that isn't known is read as one part: *lightning-fast*, *sad-looking*."""
    whole, part = Adjective(shipped.knowledge(), word), _APPEARING.sub("", word).rpartition("-")[2]
    return whole if whole.names else Adjective(shipped.knowledge(), part)


@lru_cache(5_000)
def readings(pair: Pair, with_encoder: bool) -> Readings:
    """An adjective that the model doesn't know has no readings."""
    known, adjective, noun = shipped.knowledge(), _adjective(pair.adjective), pair.noun or ""
    odds = mismatch(adjective.word, noun, with_encoder)
    found = np.full(len(adjective.names), _ONLY_READING)
    names, doubted = np.array(adjective.names, str), []
    if len(found) > 1:
        use = {"noun": noun_view(noun, with_encoder)}
        found = chances(adjective.features(use, odds), weights("by_noun"))
        if with_encoder and (noun or pair.sentence) and found.max() < _SETTLED:
            if noun and pair.sentence:
                alone = readings(Pair(pair.adjective, noun), with_encoder)
                # The sentence would mislead: *he is a heavy smoker* is so like *he is a heavy man*.
                if (adjective.listed(use) @ adjective.shows).sum() == 1:
                    return alone
                doubted = [name for name, chance in alone.chances.items() if chance < _FAR_FETCHED]
            use |= adjective.context_views(context_vector(pair) @ known.context_projection)
            found = chances(adjective.features(use, odds), weights("in_context"))
    signs = figurative_features(adjective, found, odds)
    log_odds = sum(weights("figurative")[name] * value for name, value in signs.items())
    figurative = float(logistic(np.array(log_odds)))
    too_literal = names[known.reading_is_literal[adjective.rows] & (figurative >= 0.5)].tolist()
    return Readings(
        dict(zip(adjective.names, found.tolist(), strict=True)),
        figurative,
        frozenset(names[~known.reading_is_sound[adjective.rows]].tolist()),
        frozenset(too_literal + doubted),
    )
