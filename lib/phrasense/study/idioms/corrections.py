"""Apply a user's labels to a topic model: each shifts the log odds of all its phrase's uses."""

from collections.abc import Sequence

import numpy as np
from scipy.special import logit

from phrasense.encoder.heads import logistic
from phrasense.idioms.classifier.labels import IdiomCorrections, Reach, idiom_of
from phrasense.idioms.model import Judge
from phrasense.idioms.posterior import kappa_of
from phrasense.run.schemas.idioms import Description, Judgement, LabelledUse

# A sampled λ may be exactly 0 or 1, which no evidence could move.
_LEAST_DOUBT = 1e-3
# These models have no features whose weights could change, so the shift may be larger.
_REACH = Reach(level=1.0)


class Corrected:
    def __init__(self, model: Judge, labels: Sequence[LabelledUse], seed: int) -> None:
        self._model, self._labels, self._seed = model, labels, seed

    def describe(self, text: str) -> tuple[Description, list[Judgement]]:
        row, judged = self._model.describe(text)
        if (moved := self._moved(text, judged)) == judged:
            return row, judged
        return row | kappa_of(np.array([use["literal"] for use in moved]), self._seed), moved

    def kappa(self, text: str) -> float | None:
        return self.describe(text)[0].get("kappa")

    def judge(self, text: str, sentences: Sequence[str]) -> list[Judgement]:
        return self._moved(text, self._model.judge(text, sentences))

    def _moved(self, text: str, rows: list[Judgement]) -> list[Judgement]:
        if not any("match" in row for row in rows):
            return rows
        labels = [row for row in self._labels if idiom_of(row["phrase"]) == idiom_of(text)]
        if not labels:
            return rows
        judged = self._model.judge(text, [row["sentence"] for row in labels])
        before = {row["sentence"]: _log_odds(row) for row in judged}
        log_odds = np.array([before[row["sentence"]] for row in labels])
        corrections = IdiomCorrections(labels, log_odds, np.empty((len(labels), 0)), _REACH)
        moved = []
        for row in rows:
            after = corrections.apply(text, row["sentence"], _log_odds(row), np.empty(0))
            if not np.isnan(after):
                row = row | {"literal": float(logistic(np.array(after)))}
                row.pop("reason", None)
            moved.append(row)
        return moved


def _log_odds(row: Judgement) -> float:
    return logit(np.clip(row.get("literal", np.nan), _LEAST_DOUBT, 1 - _LEAST_DOUBT))
