"""What is shipped for the model: each adjective's readings, examples of them, and the weights.

A reading is an attribute that the adjective can be about, or NONE.
`python fitting/attributes.py` makes the files.
"""

import json
from dataclasses import dataclass, fields
from functools import cache, cached_property, lru_cache

import numpy as np

from phrasense.encoder import minilm
from phrasense.files.locations import RESOURCES
from phrasense.files.tables import read_table
from phrasense.words.weighting import unit

FOLDER = RESOURCES / "readings"
KNOWLEDGE = FOLDER / "knowledge.npz"
WEIGHTS = FOLDER / "weights.json"
NONE = "none"
SEMCOR, EVERYDAY, WORDNET = SOURCES = range(3)


@dataclass(frozen=True, eq=False)
class Knowledge:
    """Flat arrays. Readings are sorted by adjective, and examples by reading."""

    reading_adjective: np.ndarray
    reading_attribute: np.ndarray  # a place in `attributes`
    reading_senses: np.ndarray  # how many of the adjective's WordNet senses have the reading
    reading_is_head: np.ndarray  # whether one of them is a head sense, not a satellite
    example_reading: np.ndarray
    example_source: np.ndarray
    example_repeats: np.ndarray  # a document's examples of one reading count as one together
    example_noun: np.ndarray  # a place in `words`
    example_context: np.ndarray  # context vectors after `context_projection`, in whole numbers
    context_projection: np.ndarray
    context_mean: np.ndarray
    words: np.ndarray  # sorted; the first is empty, and stands for no noun
    word_vectors: np.ndarray
    word_projection: np.ndarray
    word_mean: np.ndarray
    attributes: np.ndarray
    attribute_nouns: np.ndarray  # for each attribute: the sum of its readings' `noun_profile`

    def readings_of(self, adjective: str) -> range:
        search = self.reading_adjective.searchsorted
        return range(search(adjective, "left"), search(adjective, "right"))

    @cached_property
    def _place_of(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self.words.tolist())}

    @lru_cache(50_000)  # noqa: B019 (there is one instance, which lives as long as the process)
    def word_vector(self, word: str) -> np.ndarray:
        """A short unit vector from the encoder. Those of the model's own words are stored."""
        if word in self._place_of:
            return unit(self.word_vectors[self._place_of[word]].astype(np.float32))
        return unit((minilm.encode([word])[0] - self.word_mean) @ self.word_projection)


@cache
def knowledge() -> Knowledge:
    with np.load(KNOWLEDGE) as stored:
        return Knowledge(**{field.name: stored[field.name] for field in fields(Knowledge)})


@cache
def weights(part: str, with_encoder: bool) -> dict[str, float]:
    """Each feature's weight, in the part `built_in` or `own` of the model."""
    stored = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return dict(stored[part]["encoder" if with_encoder else "no_encoder"])


@cache
def word_list(name: str) -> frozenset[str]:
    rows = read_table(FOLDER / "word_lists.tsv", ["list", "words"], comments=True)
    return frozenset(word for row in rows if row["list"] == name for word in row["words"].split())
