"""Decide each clause's aspects and polarity."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from phrasense.attributes.inventory import InventoryEntry
from phrasense.encoder.heads import logistic
from phrasense.opinions.aspects import AspectModel, ListedWords
from phrasense.opinions.clauses import Clause, Sentence
from phrasense.opinions.tagger import POLARITIES
from phrasense.words.weighting import softmax

# The probability of an opinion that a clause needs if it has no aspect, and if it has one.
_IS_OPINION, _MAY_BE_OPINION = 0.5, 0.1
# What a review says of an aspect mostly implies a verdict, even in plain words: *a minute from the
# station*. So the probability of an opinion is raised to this power.
_IMPLIED = 0.3
# The probability that an aspect needs, and the least that a listed word gives it.
_HAS_ASPECT, _LISTED = 0.4, 0.85
# Added to the logits of POLARITIES: the tagger learnt from less praise than reviews have.
_LEANING = np.array([0.75, 0, -0.5])
_SUREST = 0.99


class Verdict(NamedTuple):
    clause: int  # its number in the sentence
    attribute: str | None
    polarity: str
    confidence: float


class Scores(NamedTuple):
    """Each has a row for each clause. The first three are logits."""

    opinion: np.ndarray
    aspect: np.ndarray  # that it has an opinion on each aspect; several may be likely
    polarity: np.ndarray
    listed: np.ndarray  # the aspects that the user's words demand
    has_adjective: np.ndarray  # a listed one, which is an opinion whatever the tagger says


class Judge:
    """`sample` has sentences of the user's file. Without an inventory, no opinion has an aspect."""

    def __init__(self, inventory: Sequence[InventoryEntry], sample: Sequence[Sentence]) -> None:
        self.names = [entry.name for entry in inventory]
        clauses = [clause for sentence in sample for clause in sentence.clauses]
        self._listed = ListedWords(inventory)
        self._aspects = AspectModel(inventory, clauses) if inventory else None

    def scores(self, clauses: Sequence[Clause]) -> Scores:
        strength = np.array([each.strength for each in clauses])
        listed = np.array([self._listed.find(each) for each in clauses])
        aspects = self._aspects.chances(clauses) if self._aspects else listed
        return Scores(
            _logit(strength),
            _logit(np.maximum(aspects, _LISTED * listed) * strength[:, None] ** _IMPLIED),
            np.array([each.polarity for each in clauses]) + _LEANING,
            listed,
            np.array([self._listed.has_adjective(each) for each in clauses]),
        )

    def verdicts(self, sentence: Sentence) -> list[Verdict]:
        return self.decide(self.scores(sentence.clauses)) if sentence.clauses else []

    def decide(self, scores: Scores) -> list[Verdict]:
        verdicts = []
        chances = logistic(scores.opinion), logistic(scores.aspect), softmax(scores.polarity)
        for row, (opinion, aspects, polarities) in enumerate(zip(*chances, strict=True)):
            if opinion < _MAY_BE_OPINION and not scores.has_adjective[row]:
                continue
            places = np.flatnonzero(scores.listed[row] | (aspects > _HAS_ASPECT))
            chosen: dict[str | None, float] = {self.names[at]: aspects[at] for at in places}
            if not chosen and opinion > _IS_OPINION:
                chosen[None] = opinion * np.prod(1 - aspects)
            polarity = POLARITIES[polarities.argmax()]
            verdicts += [
                Verdict(row, name, polarity, round(float(chance * polarities.max()), 3))
                for name, chance in chosen.items()
            ]
        return verdicts


def _logit(chances: np.ndarray) -> np.ndarray:
    chances = chances.clip(1 - _SUREST, _SUREST)
    return np.log(chances / (1 - chances))
