"""Choose among an adjective's readings, by how much a use resembles the examples of each."""

from functools import cached_property, lru_cache

import numpy as np

from phrasense.attributes.readings import knowledge as shipped
from phrasense.attributes.readings.context import context_vector
from phrasense.attributes.readings.knowledge import NONE, Knowledge
from phrasense.attributes.readings.noun_kinds import kinds_vector
from phrasense.phrases.pairs import Pair
from phrasense.words.weighting import softmax, unit

# Each has a value for each reading, or for each attribute.
Features = dict[str, np.ndarray]
# A reading that SemCor doesn't have counts as seen this often.
_UNSEEN_COUNT = 0.3
# Examples of average likeness that are imagined for each reading, so that one real one says little.
_IMAGINED_EXAMPLES = 2
# From this chance on, the encoder would seldom change the answer, and its time is saved.
_SETTLED = 0.97
# Even an adjective with one known reading is sometimes used for something else.
_ONLY_READING = 0.95


class Adjective:
    """One adjective's readings and their examples."""

    def __init__(self, known: Knowledge, word: str) -> None:
        self._known = known
        self._readings = readings = known.readings_of(word)
        self.examples = slice(*known.example_reading.searchsorted([readings.start, readings.stop]))
        self.names: list[str] = known.attributes[known.reading_attribute[readings]].tolist()
        # Examples by readings.
        self._shows = known.example_reading[self.examples, None] == np.array(readings)
        self._nouns: list[str] = known.words[known.example_noun[self.examples]].tolist()
        self._has_noun = known.example_noun[self.examples] > 0

    def features(
        self, noun: str | None, context: np.ndarray | None, seen: np.ndarray | bool = True
    ) -> Features:
        """`context` is None without the encoder. Fitting hides some examples from `seen`."""
        known, shows = self._known, self._shows & np.reshape(seen, (-1, 1))
        weighed = shows / known.example_repeats[self.examples, None]
        source = known.example_source[self.examples]
        everyday = shows[source == shipped.EVERYDAY].sum(axis=0)
        found = {
            "semcor_documents": np.log(weighed[source == shipped.SEMCOR].sum(0) + _UNSEEN_COUNT),
            "everyday_phrases": np.log1p(everyday),
            "is_everyday": everyday > 0,
            "wordnet_examples": np.log1p(shows[source == shipped.WORDNET].sum(axis=0)),
            "wordnet_senses": np.log1p(known.reading_senses[self._readings].astype(float)),
            "is_head_sense": known.reading_is_head[self._readings],
            "is_none": np.array(self.names) == NONE,
        }
        with_noun = weighed * self._has_noun[:, None]
        if noun:
            found |= _likeness("kind", self._kinds @ kinds_vector(noun), with_noun)
        if context is None:
            return found
        if noun:
            vector = known.word_vector(noun)
            found |= _likeness("noun", self._noun_vectors @ vector, with_noun)
            found["attribute_nouns"] = self._nouns_of_other_adjectives @ vector
        # What all of the adjective's uses have in common tells no readings apart.
        examples = known.example_context[self.examples].astype(np.float32)
        used = shows.any(axis=1)
        centre = (examples[used].sum(axis=0) + known.context_mean) / (used.sum() + 1)
        cosines = unit(examples - centre) @ unit(context @ known.context_projection - centre)
        return found | _likeness("context", cosines, weighed)

    @cached_property
    def noun_profile(self) -> np.ndarray:
        """For each reading: its examples' nouns summed, with less weight each if there are many."""
        shows = self._shows & self._has_noun[:, None]
        return shows.T @ self._noun_vectors / np.sqrt(np.maximum(shows.sum(axis=0), 1))[:, None]

    @cached_property
    def _nouns_of_other_adjectives(self) -> np.ndarray:
        attributes = self._known.reading_attribute[self._readings]
        others = self._known.attribute_nouns[attributes] - self.noun_profile
        return others / (np.linalg.norm(others, axis=1, keepdims=True) + 1)

    @cached_property
    def _noun_vectors(self) -> np.ndarray:
        places = self._known.example_noun[self.examples]
        return unit(self._known.word_vectors[places].astype(np.float32))

    @cached_property
    def _kinds(self) -> np.ndarray:
        return np.array([kinds_vector(noun) for noun in ["", *self._nouns]])[1:]


def _likeness(name: str, cosines: np.ndarray, weights: np.ndarray) -> Features:
    """For each reading: its nearest example, and how much nearer than the rest its examples are."""
    counts, sums = weights.sum(axis=0), cosines @ weights
    average = sums.sum() / max(counts.sum(), 1e-9)
    return {
        f"nearest_{name}": (cosines[:, None] * (weights > 0)).max(axis=0, initial=0),
        f"typical_{name}": (sums - counts * average) / (counts + _IMAGINED_EXAMPLES),
    }


def chances(features: Features, weights: dict[str, float]) -> np.ndarray:
    return softmax(np.sum([weights[name] * values for name, values in features.items()], axis=0))


@lru_cache(2_000)
def _adjective(word: str) -> Adjective:
    """A hyphenated word that isn't known is read as its last part: *lightning-fast*."""
    whole = Adjective(shipped.knowledge(), word)
    return whole if whole.names else Adjective(shipped.knowledge(), word.rpartition("-")[2])


@lru_cache(20_000)
def readings(pair: Pair, with_encoder: bool) -> dict[str, float]:
    """The chance of each of the adjective's readings in this use. An unknown adjective has none."""
    adjective = _adjective(pair.adjective)
    if len(adjective.names) < 2:
        return dict.fromkeys(adjective.names, _ONLY_READING)
    found = chances(adjective.features(pair.noun, None), shipped.weights("built_in", False))
    if with_encoder and (pair.noun or pair.sentence) and found.max() < _SETTLED:
        features = adjective.features(pair.noun, context_vector(pair))
        found = chances(features, shipped.weights("built_in", True))
    return dict(zip(adjective.names, found.tolist(), strict=True))
