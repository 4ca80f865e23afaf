"""Controlled LDA: plain LDA on one pseudo-document for each attribute (section 3.2)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from phrasense.artifacts import Row
from phrasense.attributes.evidence.vectors import frequent_words, vector_table
from phrasense.attributes.extraction.counts import Counts
from phrasense.progress import Progress
from phrasense.samplers.lda import LDA

# MALLET's defaults in 2011.
ALPHA_SUM = 50
BETA = 0.01
_AVERAGED_SAMPLES = 10
_TOP_WORDS = 12
_TOP_ATTRIBUTES = 3


class Trained(NamedTuple):
    vectors: pa.Table
    topics: list[Row]
    trace: list[Row]


def train(
    counts: Counts, names: Sequence[str], topics: int, sweeps: int, seed: int, min_count: int
) -> Trained:
    """Components are P(w|d) of equation 4, averaged over the second half of the chain."""
    columns = frequent_words(counts, min_count)
    if not len(columns):
        return Trained(vector_table(counts, columns, np.zeros((len(names), 0))), [], [])
    model = LDA(topics, alpha=ALPHA_SUM / topics, beta=BETA, seed=seed)
    progress = Progress("sweeps", sweeps)
    burn_in = sweeps // 2
    model.fit(counts.matrix, burn_in, progress=progress)
    model.fit(
        counts.matrix,
        sweeps - burn_in,
        average_every=max(1, burn_in // _AVERAGED_SAMPLES),
        progress=lambda sweep: progress(burn_in + sweep),
    )
    vectors = vector_table(counts, columns, model.doc_words()[:, columns])
    trace: list[Row] = [
        {"sweep": sweep, "log_likelihood": value} for sweep, value in model.trace.items()
    ]
    return Trained(vectors, list(_describe_topics(model, counts, names)), trace)


def _describe_topics(model: LDA, counts: Counts, names: Sequence[str]) -> Iterator[Row]:
    for topic, (words, documents) in enumerate(
        zip(model.topic_word_counts, model.doc_topic_counts.T, strict=True)
    ):
        yield {
            "topic": topic,
            "tokens": int(words.sum()),
            "words": [counts.words[column][1] for column in _largest(words, _TOP_WORDS)],
            "attributes": [names[row] for row in _largest(documents, _TOP_ATTRIBUTES)],
        }


def _largest(counts: np.ndarray, number: int) -> np.ndarray:
    best = np.argsort(-counts, kind="stable")[:number]
    return best[counts[best] > 0]
