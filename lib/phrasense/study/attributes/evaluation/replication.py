"""The paper's models on SemCor's phrases, scored straight from their vectors.

These models never see a label, so all of SemCor's documents count, not only the test ones.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
import pyarrow as pa

from phrasense.phrases.pairs import Pair
from phrasense.run.schemas.attributes import GoldPhrase
from phrasense.study.attributes.evaluation.measures import (
    ANSWERED,
    CORRECT,
    GOLD,
    PHRASES,
    SELECTED,
    clusters_of,
)
from phrasense.study.attributes.evaluation.slices import is_sparse
from phrasense.study.attributes.evaluation.systems import PAPER_TOPICS
from phrasense.study.attributes.evidence.vectors import WordVectors
from phrasense.study.attributes.selection import select
from phrasense.study.attributes.training import label_matrix, restricted


class Replication:
    """One set of attributes. `vectors` has each table with its `model`, and perhaps `topics`."""

    def __init__(
        self,
        subset: str,
        names: Sequence[str],
        phrases: Iterable[GoldPhrase],
        vectors: Iterable[tuple[Mapping[str, Any], pa.Table]],
        suppress: str,
    ) -> None:
        self.names, self._suppress = names, suppress
        # The paper has no adjective without a noun.
        self.phrases = restricted((each for each in phrases if each["noun"]), set(names))
        self._vectors: dict[tuple[str, int | None], list[WordVectors]] = {}
        for setting, table in vectors:
            seeds = self._vectors.setdefault((setting["model"], setting.get("topics")), [])
            seeds.append(WordVectors(table, len(names)))
        self.topics = sorted(topics for _, topics in self._vectors if topics)
        self.papers_topics = min(self.topics, key=lambda k: abs(k - PAPER_TOPICS[subset]))
        self.sparse = is_sparse(self.phrases, self._vectors["pattern_vsm", None][0])
        self.documents = np.array(clusters_of(self.phrases), object)
        number: dict[Pair, int] = {}
        pairs = (Pair(phrase["adjective"], phrase["noun"]) for phrase in self.phrases)
        self._rows = [number.setdefault(pair, len(number)) for pair in pairs]
        self._pairs, self._gold = list(number), label_matrix(self.phrases, names) > 0
        self._counts = cache(self._count)

    def counts(
        self, model: str, composition: str, selection: str = "esel", topics: int | None = None
    ) -> np.ndarray:
        """Seeds by phrases by counts, as `measures` numbers them."""
        topics = None if (model, None) in self._vectors else topics or self.papers_topics
        return self._counts(model, topics, composition, selection)

    def _count(
        self, model: str, topics: int | None, composition: str, selection: str
    ) -> np.ndarray:
        seeds, rows, gold = self._vectors[model, topics], self._rows, self._gold
        counts = np.zeros((len(seeds), len(rows), PHRASES + 1))
        for own, vectors in zip(counts, seeds, strict=True) if rows else ():
            scores = vectors.compose(self._pairs, composition).phrase
            selected = select(scores, selection, self._suppress)[rows]
            own[:, CORRECT], own[:, SELECTED] = (selected & gold).sum(axis=1), selected.sum(axis=1)
            own[:, ANSWERED], own[:, GOLD], own[:, PHRASES] = selected.any(axis=1), gold.sum(1), 1
        return counts
