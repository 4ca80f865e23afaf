"""Say of each word whether it voices an opinion, which way, and about which other words.

A small recurrent network reads the word vectors of a frozen encoder. fitting/opinions.py makes it.
"""

from typing import NamedTuple

import numpy as np

from phrasense.annotation.passages import Passage
from phrasense.encoder import roberta
from phrasense.encoder.heads import logistic
from phrasense.encoder.runtime import session
from phrasense.files.locations import RESOURCES
from phrasense.words.weighting import shares

POLARITIES = ("positive", "negative", "neutral")
NETWORK = RESOURCES / "opinions" / "tagger.onnx"
# Each layer costs two thirds of the time that a parser takes, and higher ones gain little.
_LAYER = 4
# So many words fit into what the encoder reads at once.
_WORDS_AT_ONCE = 80


class Tags(NamedTuple):
    """A row for each token of a sentence."""

    opinion: np.ndarray  # the probability that the token is among an opinion's words
    polarity: np.ndarray  # logits of POLARITIES
    target: np.ndarray  # for each token, the probability that such an opinion is about it


def tag(passage: Passage) -> Tags:
    outputs = session(NETWORK).run(None, {"words": word_vectors(passage)[None]})
    opinion, polarity, target = (output[0] for output in outputs)
    return Tags(logistic(opinion), polarity, logistic(target))


def word_vectors(passage: Passage) -> np.ndarray:
    """The text is read in lower case, so that shouting gets the same answer."""
    text = "".join(character.lower()[0] for character in passage.text)
    parts = []
    for first in range(0, len(passage.places), _WORDS_AT_ONCE):
        places = np.array(passage.places[first : first + _WORDS_AT_ONCE])
        start, end = places[0, 0], places[-1, 1]
        [vectors], read = roberta.read_text(text[start:end], [_LAYER])
        pieces = start + np.reshape(read, (-1, 2))
        overlaps = (places[:, :1] < pieces[:, 1]) & (pieces[:, 0] < places[:, 1:])
        parts.append(shares(overlaps.astype(np.float32)) @ vectors)
    return np.concatenate(parts)
