"""What a user's labels teach: corrections to a model's log odds, for all phrases and for each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from phrasense.english.tokens import plain_text
from phrasense.idioms.classifier.regression import fit_logistic
from phrasense.idioms.lexicon import cores
from phrasense.run.schemas.idioms import LabelledUse

_Idiom = tuple[str, ...]


@dataclass(frozen=True)
class Settings:
    """The prior variances of the corrections. Chosen on draws of labels from the usage tables."""

    shared: float = 0.01  # of each weight, for all phrases
    own: float = 1.0  # of each weight, for the labelled phrase alone
    level: float = 0.3  # of the labelled phrase's log odds as a whole


def idiom_of(phrase: str) -> _Idiom:
    return min(cores(phrase))


def _item(phrase: str, sentence: str) -> tuple[_Idiom, str]:
    return idiom_of(phrase), plain_text(sentence).lower()


class Corrections:
    """`log_odds` and `inputs` have a row for each label. `inputs` may have no columns."""

    def __init__(
        self,
        labels: Sequence[LabelledUse],
        log_odds: np.ndarray,
        inputs: np.ndarray,
        settings: Settings = Settings(),
    ) -> None:
        self._given = {_item(row["phrase"], row["sentence"]): row["literal"] for row in labels}
        literal, usable = np.array([row["literal"] for row in labels]), np.isfinite(log_odds)
        self._shared = np.zeros(inputs.shape[1])
        if inputs[usable].size:
            self._shared = fit_logistic(
                inputs[usable], literal[usable], settings.shared, log_odds[usable]
            )
        log_odds = log_odds + inputs @ self._shared
        rows_of = defaultdict(list)
        for row in np.flatnonzero(usable).tolist():
            rows_of[idiom_of(labels[row]["phrase"])].append(row)
        variances = np.append(np.full(inputs.shape[1], settings.own), settings.level)
        self._own = {
            idiom: fit_logistic(
                np.c_[inputs[rows], np.ones(len(rows))], literal[rows], variances, log_odds[rows]
            )
            for idiom, rows in rows_of.items()
        }

    def apply(self, phrase: str, sentence: str, log_odds: float, inputs: np.ndarray) -> float:
        """The corrected log odds, which are infinite for a labelled sentence."""
        if (literal := self._given.get(_item(phrase, sentence))) is not None:
            return np.inf if literal else -np.inf
        own = self._own.get(idiom_of(phrase), np.zeros(len(inputs) + 1))
        return log_odds + inputs @ (self._shared + own[:-1]) + own[-1]

    def level(self, phrase: str) -> float:
        """How far the labels move the phrase as a whole."""
        return self._own.get(idiom_of(phrase), np.zeros(1))[-1]
