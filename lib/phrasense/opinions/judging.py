"""Decide each clause's aspects and polarity, by the models and by the user's labels."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from phrasense.attributes.inventory import InventoryEntry
from phrasense.encoder.heads import logistic
from phrasense.opinions.aspects import AspectModel
from phrasense.opinions.clauses import Clause, Sentence
from phrasense.opinions.tagger import POLARITIES
from phrasense.words.weighting import softmax

# A clause holds an opinion above this probability. One with a listed word needs less.
_IS_OPINION, _WITH_LISTED_WORD = 0.3, 0.1
_TINY = 1e-6


class Verdict(NamedTuple):
    clause: int  # its number in the sentence
    attribute: str | None
    polarity: str
    confidence: float


class Scores(NamedTuple):
    """Logits, with a row for each clause. `listed` says which aspects the user's words demand."""

    opinion: np.ndarray
    aspect: np.ndarray
    polarity: np.ndarray
    listed: np.ndarray


class Judge:
    """`sample` has sentences of the user's file. Without an inventory, no opinion has an aspect."""

    def __init__(self, inventory: Sequence[InventoryEntry], sample: Sequence[Sentence]) -> None:
        self.names: list[str | None] = [*(entry.name for entry in inventory), None]
        clauses = [clause for sentence in sample for clause in sentence.clauses]
        self._aspects = AspectModel(inventory, clauses) if inventory else None

    def scores(self, clauses: Sequence[Clause]) -> Scores:
        strength = np.clip([each.strength for each in clauses], _TINY, 1 - _TINY)
        opinion = np.log(strength / (1 - strength))
        polarity = np.array([each.polarity for each in clauses])
        aspect, listed = np.zeros((len(clauses), 1)), np.zeros((len(clauses), 0), bool)
        if self._aspects:
            aspect, listed = self._aspects.scores(clauses)
        return Scores(opinion, aspect, polarity, listed)

    def verdicts(self, sentence: Sentence) -> list[Verdict]:
        return self.decide(self.scores(sentence.clauses)) if sentence.clauses else []

    def decide(self, scores: Scores) -> list[Verdict]:
        verdicts = []
        chances = logistic(scores.opinion), softmax(scores.aspect), softmax(scores.polarity)
        for row, (opinion, aspects, polarities) in enumerate(zip(*chances, strict=True)):
            listed = np.flatnonzero(scores.listed[row])
            if opinion < (_WITH_LISTED_WORD if len(listed) else _IS_OPINION):
                continue
            chosen = listed if len(listed) else [aspects.argmax()]
            confidence = round(float(aspects[chosen].sum() * polarities.max()), 3)
            polarity = POLARITIES[polarities.argmax()]
            verdicts += [Verdict(row, self.names[each], polarity, confidence) for each in chosen]
        return verdicts
