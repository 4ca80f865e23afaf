"""Topic coherence by normalised pointwise mutual information."""

import numpy as np
from scipy import sparse

from phrasense.samplers.tokens import Floats, Ints


def npmi(counts: sparse.csr_array, top_words: Ints) -> Floats:
    """For each row of words, the mean NPMI of its pairs, by the documents that they share.

    A pair that never meets scores -1, and one that is never apart scores 1.
    """
    if not counts.shape[0] or top_words.shape[1] < 2:
        raise ValueError("coherence needs at least one document and two words")
    occurs = sparse.csc_array(counts > 0, dtype=np.float64)
    first, second = np.triu_indices(top_words.shape[1], 1)
    scores = np.empty(len(top_words))
    for topic, words in enumerate(top_words):
        columns = occurs[:, words]
        shares = (columns.T @ columns).toarray() / counts.shape[0]
        joint, apart = shares[first, second], shares[first, first] * shares[second, second]
        pairs = np.where(joint == 1, 1.0, -1.0)
        some = (joint > 0) & (joint < 1)
        pairs[some] = np.log(apart[some]) / np.log(joint[some]) - 1
        scores[topic] = pairs.mean()
    return scores
