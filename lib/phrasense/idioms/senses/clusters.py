"""A word's senses as clusters of MiniLM's vectors for its uses."""

from collections.abc import Sequence

import numpy as np

from phrasense.encoder import minilm
from phrasense.phrases.uses import Use

# So many tokens on each side of a use are read. These three were chosen on a sample of Senseval.
REACH = 10
SENSES = 4
_DIMENSIONS = 30


def cluster_uses(uses: Sequence[Use], seed: int) -> np.ndarray:
    """Each use's sense, by k-means on the main directions in which the uses differ."""
    from sklearn.cluster import KMeans  # slow to import

    vectors = minilm.span_vectors(uses, [minilm.DEPTH])[:, 0].astype(float)
    left, weights, _ = np.linalg.svd(vectors - vectors.mean(axis=0), full_matrices=False)
    reduced = minilm.unit((left * weights)[:, :_DIMENSIONS])
    return KMeans(min(SENSES, len(uses)), n_init=10, random_state=seed).fit_predict(reduced)
