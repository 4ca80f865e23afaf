"""The paper's models that need no sampling: both baselines, and Labeled LDA."""

from collections.abc import Sequence

import pyarrow as pa

from phrasense.artifacts import Row
from phrasense.attributes.evidence.vectors import frequent_words, vector_table
from phrasense.attributes.extraction.counts import count_matrix

COUNT_MODELS = ("labeled_lda", "dependency_vsm", "pattern_vsm")
LABELED_BETA = 0.01  # the default of the Stanford Topic Modeling Toolbox


def count_vectors(
    model: str, pseudo_documents: pa.Table, attributes: Sequence[Row], min_count: int
) -> pa.Table:
    kind = "pattern" if model == "pattern_vsm" else "path"
    counts = count_matrix(pseudo_documents, attributes, kind)
    columns = frequent_words(counts, min_count)
    components = counts.matrix[:, columns].toarray()
    if model == "labeled_lda":
        # With one label a document each token's topic is known, so φ is a smoothed frequency.
        sizes = counts.matrix.sum(axis=1)[:, None]
        components = (components + LABELED_BETA) / (sizes + LABELED_BETA * len(counts.words))
    return vector_table(counts, columns, components)
