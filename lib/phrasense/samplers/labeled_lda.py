"""Labeled LDA (Ramage et al. 2009)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from phrasense.samplers.model import TopicModel, whole_number
from phrasense.samplers.state import MAX_TOPICS
from phrasense.samplers.tokens import Floats, Ints


class LabeledLDA(TopicModel):
    """LDA in which document d uses only the topics `labels[d]`, numbered from 0.

    New documents, in `infer` and `perplexity`, may use every topic.
    """

    def __init__(
        self,
        labels: Sequence[Sequence[int]],
        alpha: ArrayLike = 0.01,
        beta: ArrayLike = 0.01,
        seed: int = 0,
    ) -> None:
        self._labels = [_checked(own, doc) for doc, own in enumerate(labels)]
        n_topics = 1 + max((own[-1] for own in self._labels), default=0)
        super().__init__(n_topics, alpha, beta, seed)
        self._allowed = np.zeros((len(labels), n_topics), dtype=bool)
        for doc, own in enumerate(self._labels):
            self._allowed[doc, own] = True
        self._has_choice = any(len(own) > 1 for own in self._labels)

    def _settings(self) -> dict[str, Any]:
        return {"labels": self._labels, "alpha": self.alpha.tolist()}

    def _starting_topics(self, counts: sparse.csr_array, docs: Ints, words: Ints) -> Ints:
        if counts.shape[0] != len(self._labels):
            raise ValueError(f"{counts.shape[0]} documents, but labels for {len(self._labels)}")
        sizes = self._allowed.sum(axis=1)
        choices = (sizes.cumsum() - sizes).take(docs) + self._rng.integers(sizes.take(docs))
        return self._allowed.nonzero()[1].take(choices)

    def _doc_prior(self, alpha: Floats) -> Floats:
        return self._allowed * alpha

    def _sweep(self) -> None:
        if self._has_choice:
            super()._sweep()


def _checked(labels: Sequence[int], doc: int) -> list[int]:
    if np.ndim(labels) != 1 or not len(labels):
        raise ValueError(f"document {doc} needs a list of one or more labels, not {labels!r}")
    name = f"each label of document {doc}"
    return sorted({whole_number(name, label, 0, MAX_TOPICS - 1) for label in labels})
