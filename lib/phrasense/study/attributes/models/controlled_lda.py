"""Controlled LDA: plain LDA on one pseudo-document for each attribute (section 3.2)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from phrasense.run.progress import Progress
from phrasense.run.schemas.attributes import Topic, TracePoint
from phrasense.study.attributes.evidence.vectors import PaperModel, frequent_words, vector_table
from phrasense.study.attributes.extraction.counts import Counts

_TOP_WORDS = 12
_TOP_ATTRIBUTES = 3


class Settings(NamedTuple):
    """The priors are MALLET's defaults in 2011."""

    alpha_sum: float = 50
    beta: float = 0.01
    averaged_samples: int = 10


SETTINGS = Settings()
MODELS = [
    PaperModel(
        name="controlled_lda",
        short_name="C-LDA",
        kind="paper",
        description="The paper's C-LDA: plain LDA on one pseudo-document for each attribute.",
        settings=SETTINGS,
        rank=1,
    )
]


class Trained(NamedTuple):
    vectors: pa.Table
    topics: list[Topic]
    trace: list[TracePoint]


def train(
    counts: Counts,
    names: Sequence[str],
    topics: int,
    sweeps: int,
    seed: int,
    min_count: int,
    warm_start: bool = True,
) -> Trained:
    """Components are P(w|d) of equation 4, averaged over the second half of the chain."""
    from phrasense.samplers.lda import LDA  # slow to import, and queries only read vectors

    columns = frequent_words(counts, min_count)
    if not len(columns):
        return Trained(vector_table(counts, columns, np.zeros((len(names), 0))), [], [])
    model = LDA(topics, SETTINGS.alpha_sum / topics, SETTINGS.beta, seed, warm_start=warm_start)
    progress = Progress("sweeps", sweeps)
    burn_in = sweeps // 2
    model.fit(counts.matrix, burn_in, progress=progress)
    model.fit(
        counts.matrix,
        sweeps - burn_in,
        average_every=max(1, burn_in // SETTINGS.averaged_samples),
        progress=lambda sweep: progress(burn_in + sweep),
    )
    vectors = vector_table(counts, columns, model.doc_words()[:, columns])
    trace = [TracePoint(sweep=sweep, log_likelihood=value) for sweep, value in model.trace.items()]
    by_topic = zip(model.topic_word_counts, model.doc_topic_counts.T, strict=True)
    described = [
        Topic(
            topic=topic,
            tokens=int(words.sum()),
            words=[counts.words[column][1] for column in _largest(words, _TOP_WORDS)],
            attributes=[names[row] for row in _largest(documents, _TOP_ATTRIBUTES)],
        )
        for topic, (words, documents) in enumerate(by_topic)
    ]
    return Trained(vectors, described, trace)


def _largest(counts: np.ndarray, number: int) -> np.ndarray:
    best = np.argsort(-counts, kind="stable")[:number]
    return best[counts[best] > 0]
