"""How a user's labels correct an idiom model: for all phrases, and more for the labelled one."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from phrasense.encoder.learning import Corrections, check_label_count
from phrasense.english.tokens import plain_text
from phrasense.idioms.lexicon import cores
from phrasense.run.schemas.idioms import LabelledUse


class Reach(NamedTuple):
    """The prior variances of the corrections. Chosen on draws of labels from the usage tables."""

    shared: float = 0.01  # of each input's weight, for all phrases
    own: float = 1.0  # of each input's weight, for the labelled phrase alone
    level: float = 0.3  # of the labelled phrase's log odds as a whole


_REACH = Reach()


def idiom_of(phrase: str) -> str:
    return " ".join(min(cores(phrase)))


def _key(phrase: str, sentence: str) -> tuple[str, str]:
    return idiom_of(phrase), plain_text(sentence).lower()


class IdiomCorrections:
    """`log_odds` and `inputs` have a row for each label. `inputs` may have no columns."""

    def __init__(
        self,
        labels: Sequence[LabelledUse],
        log_odds: np.ndarray,
        inputs: np.ndarray,
        reach: Reach = _REACH,
    ) -> None:
        check_label_count(len(labels))
        keys = [_key(row["phrase"], row["sentence"]) for row in labels]
        self._idioms = np.array([idiom for idiom, _ in keys])
        self._inputs, self._reach = inputs.astype(float), reach
        literal = np.array([row["literal"] for row in labels])
        covariance = self._covariance(self._idioms[:, None], self._inputs)
        # A use that the model can't judge starts as a toss-up.
        self._corrections = Corrections(keys, covariance, np.nan_to_num(log_odds), literal)

    def apply(self, phrase: str, sentence: str, log_odds: float, inputs: np.ndarray) -> float:
        """The corrected log odds, which are infinite for a labelled sentence."""
        if (literal := self._corrections.label(_key(phrase, sentence))) is not None:
            return np.inf if literal else -np.inf
        return log_odds + float(self._corrections.shift(self._covariance(idiom_of(phrase), inputs)))

    def level(self, phrase: str) -> float:
        """How far the labels move the phrase as a whole."""
        return self.apply(phrase, "", 0, np.zeros(self._inputs.shape[1]))

    def _covariance(self, idioms: np.ndarray | str, inputs: np.ndarray) -> np.ndarray:
        (shared, own, level), same = self._reach, self._idioms == idioms
        return inputs @ self._inputs.T * (shared + own * same) + level * same
