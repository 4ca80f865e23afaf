"""Labeled LDA (Ramage et al. 2009)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from phrasense.samplers.lda import LDA


class LabeledLDA(LDA):
    """LDA in which document d uses only the topics `labels[d]`, numbered from 0."""

    def __init__(
        self,
        labels: Sequence[Sequence[int]],
        alpha: float = 0.01,
        beta: ArrayLike = 0.01,
        seed: int = 0,
    ) -> None:
        if any(len(own) != 1 for own in labels):
            raise ValueError("every document must have one label")
        self._labels = np.array([own[0] for own in labels])
        super().__init__(int(self._labels.max()) + 1, alpha, beta, seed)

    def _start(self, counts: Any) -> None:
        super()._start(counts)
        self._topics = self._labels[self._docs]

    def _sweep(self) -> None:
        """With one label a document there is nothing to sample."""

    def _theta(self, topics: Any) -> Any:
        return np.eye(self.n_topics)[self._labels]
