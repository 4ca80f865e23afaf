"""What each sign of an idiom adds to a candidate's score.

The weights are those of a logistic regression on Wikipedia's candidates, labelled by half of the
idiom lexicon. `benchmarks/idioms/discovery.py` fits them, and scores them on the other half.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np


class Weights(NamedTuple):
    # Known from the counts
    passages: float = 0.22  # log of the number of passages that use it
    association: float = 0.02  # PMI of its two words, among sequences with the same links
    irreplaceability: float = 0.19  # how much rarer it gets with a similar word in either place
    fixedness: float = 1.1  # its share of all sequences of its two words
    usualness: float = -0.46  # log of how often its noun has this determiner and number anyway
    concreteness: float = 0.8  # of its words: figures of speech draw on physical things
    verbal: float = 1.0
    prepositional: float = 1.0
    # Known from its uses
    cohesion: float = -10.6  # how closely its contexts resemble the nearer of its words
    topicality: float = -4.4  # how much its contexts resemble each other, as a technical term's do
    continued: float = -2.3  # the share of uses in which a content word follows, as in a fragment
    # Seen only in text without capitals, where it may be a name. This weight is not fitted.
    uncased: float = -2.0
    # Known only of the best, whose uses the idiom classifier judges
    figurative: float = 2.0


def score(signs: Mapping[str, np.ndarray]) -> np.ndarray:
    return np.sum([getattr(Weights(), name) * values for name, values in signs.items()], axis=0)
