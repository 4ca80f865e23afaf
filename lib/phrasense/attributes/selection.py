"""Rank the attributes of phrases, whose scores are the rows of a matrix."""

import numpy as np


def ranking(vectors: np.ndarray) -> np.ndarray:
    """The components from largest to smallest; the earlier of two equal ones comes first."""
    return np.argsort(-vectors, axis=1, kind="stable")


def most_prominent(vectors: np.ndarray) -> np.ndarray:
    """MPC: a mask of the largest component. A zero vector selects nothing."""
    return (np.arange(vectors.shape[1]) == vectors.argmax(axis=1, keepdims=True)) & (vectors > 0)
