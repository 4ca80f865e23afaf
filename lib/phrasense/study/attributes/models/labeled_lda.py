"""Labeled LDA. With one label a document every token's topic is known, so nothing is sampled."""

from typing import NamedTuple

import numpy as np

from phrasense.study.attributes.evidence.vectors import PaperModel
from phrasense.study.attributes.extraction.counts import Counts


class Settings(NamedTuple):
    beta: float = 0.01  # the default of the Stanford Topic Modeling Toolbox


def smoothed_frequencies(settings: Settings, counts: Counts, columns: np.ndarray) -> np.ndarray:
    sizes = counts.matrix.sum(axis=1)[:, None] + settings.beta * len(counts.words)
    return (counts.matrix[:, columns].toarray() + settings.beta) / sizes


MODELS = [
    PaperModel(
        name="labeled_lda",
        short_name="L-LDA",
        kind="paper",
        description="The paper's L-LDA: one topic for each attribute.",
        settings=Settings(),
        rank=2,
        components=smoothed_frequencies,
    )
]
