"""Short documents clustered by the rare words that they share."""

import numpy as np
from scipy import sparse

from phrasense.samplers.tokens import Ints

MAX_DIMENSIONS = 64
POWER_STEPS = 6
MEANS_STEPS = 10

_SINGLE = np.float32


def cluster_documents(counts: sparse.csr_array, n_clusters: int, rng: np.random.Generator) -> Ints:
    """Spherical k-means on the leading eigenvectors of the documents' similarities."""
    n_docs = counts.shape[0]
    links = _links(counts)
    points = rng.standard_normal((n_docs, min(2 * n_clusters, MAX_DIMENSIONS)), dtype=_SINGLE)
    for _ in range(POWER_STEPS):
        points = np.linalg.qr(links @ (links.T @ (links @ (links.T @ points))))[0]
    points, clusters = _unit_rows(points), rng.integers(n_clusters, size=n_docs)
    ones, columns = np.ones(n_docs, dtype=_SINGLE), np.arange(n_docs + 1)
    for _ in range(MEANS_STEPS):
        members = sparse.csc_array((ones, clusters, columns), shape=(n_clusters, n_docs))
        clusters = (points @ _unit_rows(members @ points).T).argmax(axis=1)
    return clusters


def _links(counts: sparse.csr_array) -> sparse.csr_array:
    """Documents × shared words, scaled so that neither common words nor hubs dominate."""
    spread = np.bincount(counts.indices, minlength=counts.shape[1])
    links = counts[:, spread > 1].astype(_SINGLE)
    links.data[:] = spread[spread > 1].take(links.indices) ** -0.5
    degrees = links @ links.sum(axis=0)
    links.data /= np.sqrt(degrees + degrees.mean()).repeat(np.diff(links.indptr))
    return links


def _unit_rows(rows: np.ndarray) -> np.ndarray:
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-12))
