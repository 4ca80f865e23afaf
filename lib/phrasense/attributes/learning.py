"""How a user's labels correct an attribute model: which pairs count as alike."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from phrasense.attributes.readings.context import clause_around, text_vector
from phrasense.attributes.readings.cue_words import content_words, root
from phrasense.attributes.readings.noun_kinds import kinds_vector
from phrasense.attributes.readings.word_vectors import word_vector
from phrasense.attributes.scores import Scorer, Scores
from phrasense.encoder.learning import Corrections
from phrasense.english.tokens import normal_token, tokenize
from phrasense.phrases.pairs import Pair
from phrasense.words.weighting import softmax, unit

_HASHED_WIDTH = 1024
# A label can give an adjective an attribute that the model rules out. For pairs with the same
# adjective, that attribute then starts from this chance.
_OPENING = 0.05
_TINY = 1e-12


class Label(NamedTuple):
    """Without `attributes`, the pair is about none of them."""

    pair: Pair
    attributes: frozenset[str]


class Reach(NamedTuple):
    """How far a label moves the log-chances of other pairs: the variance of each kernel."""

    everything: float
    adjective: float
    noun: float
    both_words: float
    clause: float
    width: float = 0.3  # the drop in cosine at which two words are 1/e alike


# Among hundreds of attributes, a label says nothing of a pair with an unrelated adjective.
AMONG_BUILT_IN = Reach(everything=0, adjective=1, noun=0, both_words=12, clause=0, width=0.25)
AMONG_OWN = Reach(everything=0.05, adjective=0.4, noun=0.3, both_words=1.5, clause=3)


def corrected(
    score: Scorer, labels: Sequence[Label], names: Sequence[str], own: bool, with_encoder: bool
) -> Scorer:
    """The scorer as the labels correct it. `own` says that the attributes are not WordNet's."""
    if not labels:
        return score
    # The order of the user's rows must not matter.
    labels = sorted(set(labels), key=lambda label: (repr(label.pair), sorted(label.attributes)))
    before = score([label.pair for label in labels]).chances
    learner = Learner(labels, before, names, AMONG_OWN if own else AMONG_BUILT_IN, with_encoder)

    def score_again(pairs: Sequence[Pair]) -> Scores:
        scores = score(pairs)
        chances = np.array(list(map(learner.corrected, pairs, scores.chances)))
        return scores._replace(phrase=chances[:, :-1], none=chances[:, -1])

    return score_again


class _Views(NamedTuple):
    """Unit vectors for one pair, or a matrix of them for many."""

    adjective: np.ndarray
    noun: np.ndarray
    clause: np.ndarray


class Learner:
    """Chances have a column for each of `names` and a last one for none; all 0 if unknown."""

    def __init__(
        self,
        labels: Sequence[Label],
        chances: np.ndarray,
        names: Sequence[str],
        reach: Reach,
        with_encoder: bool,
    ) -> None:
        self._reach, self._with_encoder = reach, with_encoder
        column_of = {name: column for column, name in enumerate(names)}
        targets = np.zeros(chances.shape, bool)
        for row, (_, attributes) in zip(targets, labels, strict=True):
            row[[column_of[name] for name in attributes] or [-1]] = True
        self._columns = np.flatnonzero(targets.any(axis=0))
        self._targets = targets[:, self._columns]
        views = [self._views(label.pair) for label in labels]
        self._labelled = _Views(*map(np.array, zip(*views, strict=True)))
        kernel, likeness = self._kernel(self._labelled)
        priors = np.array([self._prior(*each) for each in zip(chances, likeness, strict=True)])
        keys = [_key(label.pair) for label in labels]
        self._corrections = Corrections(keys, kernel.astype(float), priors, targets)

    def corrected(self, pair: Pair, chances: np.ndarray) -> np.ndarray:
        """A label without a sentence holds for its two words in every sentence."""
        for key in (_key(pair), _key(pair._replace(sentence=None))):
            if (label := self._corrections.label(key)) is not None:
                return label / label.sum()
        kernel, likeness = self._kernel(self._views(pair))
        found = softmax(self._prior(chances, likeness) + self._corrections.shift(kernel))
        is_still_unknown = not chances.any() and found.argmax() == len(found) - 1
        return chances if is_still_unknown else np.where(found > 1e-6, found, 0)

    def _prior(self, chances: np.ndarray, likeness: np.ndarray) -> np.ndarray:
        opened = chances + _TINY
        opened[self._columns] += _OPENING * (likeness[:, None] * self._targets).max(axis=0)
        opened[-1] += 0 if chances.any() else _OPENING / 2
        return np.log(opened)

    def _kernel(self, views: _Views) -> tuple[np.ndarray, np.ndarray]:
        """The covariance with each labelled pair, and how alike the adjectives alone are."""
        reach = self._reach
        adjective, noun, clause = (a @ b.T for a, b in zip(views, self._labelled, strict=True))
        adjective, noun = (np.exp((each - 1) / reach.width) for each in (adjective, noun))
        kernel = reach.everything + reach.adjective * adjective + reach.noun * noun
        kernel += reach.both_words * adjective * np.sqrt(noun) + reach.clause * clause
        return kernel, adjective**2

    def _views(self, pair: Pair) -> _Views:
        before, after = clause_around(pair)
        clause = f"{before}{pair.adjective}{after}"
        adjective, noun = [_hashed([pair.adjective])], [_hashed([pair.noun or ""])]
        noun.append(kinds_vector(pair.noun))
        words = [_hashed([root(word) for word in content_words(clause)])]
        if self._with_encoder:
            adjective.append(2 * word_vector(pair.adjective, True))
            noun.append(2 * word_vector(pair.noun or "", True))
        if self._with_encoder and self._reach.clause:
            words.append(text_vector(clause))
        return _Views(*(unit(np.concatenate(each)) for each in (adjective, noun, words)))


def _hashed(words: Sequence[str]) -> np.ndarray:
    """Each word has several places, so that two words that share one are still told apart."""
    vector = np.zeros(_HASHED_WIDTH, np.float32)
    for word in words:
        code = zlib.crc32(word.encode(errors="replace"))
        for shift in (0, 10, 20):
            vector[(code >> shift) % _HASHED_WIDTH] += 1
    return unit(vector)


def _key(pair: Pair) -> tuple[str, ...]:
    """Letter case, spacing and punctuation make no other sentence."""
    words = (normal_token(token) for token in tokenize(pair.sentence or "") if token.isalnum())
    return pair.adjective, pair.noun or "", *words
