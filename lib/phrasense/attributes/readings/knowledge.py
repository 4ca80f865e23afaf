"""What is shipped for the model: each adjective's readings, examples of them, and the weights.

A reading is an attribute that the adjective can be about, or NONE.
`python -m fitting.adjectives` makes the files.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from phrasense.files.locations import RESOURCES

FOLDER = RESOURCES / "readings"
KNOWLEDGE = FOLDER / "knowledge.npz"
WEIGHTS = FOLDER / "weights.json"
NONE = "none"
SEMCOR, EVERYDAY, WORDNET = range(3)


class Knowledge(NamedTuple):
    """Flat arrays. Readings are sorted by adjective, and examples by reading."""

    attributes: np.ndarray
    # For each attribute and each view of a use: the sum of `Adjective.profile` over its readings.
    attribute_noun: np.ndarray
    attribute_context: np.ndarray
    attribute_contrast: np.ndarray
    reading_adjective: np.ndarray
    reading_attribute: np.ndarray  # a place in `attributes`
    reading_is_head: np.ndarray  # whether it has a head sense of WordNet, not only satellites
    reading_is_sound: np.ndarray  # false for a stray link, and for mere praise, blame or pointing
    reading_is_literal: np.ndarray  # whether only a literal use can have it
    reading_figurative: np.ndarray  # from -1 if all its labelled uses are literal to 1; 0 if none
    example_reading: np.ndarray
    example_source: np.ndarray
    example_repeats: np.ndarray  # a document's examples of one reading count as one together
    example_noun: np.ndarray  # a place in `nouns`
    example_context: np.ndarray  # context vectors after `context_projection`, in whole numbers
    context_projection: np.ndarray
    context_mean: np.ndarray
    nouns: np.ndarray  # the first is empty, and stands for no noun

    def readings_of(self, adjective: str) -> range:
        search = self.reading_adjective.searchsorted
        return range(search(adjective, "left"), search(adjective, "right"))


@cache
def arrays(path: Path) -> dict[str, np.ndarray]:
    with np.load(path) as stored:
        return dict(stored)


@cache
def knowledge() -> Knowledge:
    return Knowledge(**arrays(KNOWLEDGE))


@cache
def weights(regression: str) -> dict[str, float]:
    """Each feature's weight in one of the model's regressions."""
    return dict(json.loads(WEIGHTS.read_text(encoding="utf-8"))[regression])
