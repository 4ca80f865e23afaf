"""Learn from a user's labels: a labelled item gets its label, and similar items move towards it.

A model's own logits are the prior mean of a kernel logistic regression, so that a few labels
correct the model and never replace it. Each task says only how alike two of its items are.
"""

from collections.abc import Hashable, Sequence

import numpy as np

from phrasense.encoder.heads import fit_logistic
from phrasense.errors import PhrasenseError

# Time grows with the cube of the number of labels, and memory with its square.
MAX_LABELS = 10_000
_NOISE = 1e-2
_STEPS = 100


class Corrections:
    """Each argument has a row for each label. `keys` tell when an item is a labelled one.

    `covariance` is the prior covariance of the labels' changes of logit. `logits` and the boolean
    `targets` are vectors if the question is yes or no, and otherwise have a column for each class.
    """

    def __init__(
        self,
        keys: Sequence[Hashable],
        covariance: np.ndarray,
        logits: np.ndarray,
        targets: np.ndarray,
    ) -> None:
        from scipy.linalg import solve_triangular  # slow to import

        self._given: dict[Hashable, np.ndarray] = {}
        for key, target in zip(keys, targets, strict=True):
            self._given[key] = self._given.get(key, False) | target
        factor = np.linalg.cholesky(covariance + _NOISE * np.eye(len(keys)))
        if targets.ndim == 1:
            whitened = fit_logistic(factor, targets, 1.0, logits, steps=_STEPS)
        else:
            whitened = _fit_labelled_classes(factor, logits, targets)
        self._pulls = solve_triangular(factor.T, whitened)

    def label(self, key: Hashable) -> np.ndarray | None:
        """The targets of the item, if it is labelled."""
        return self._given.get(key)

    def shift(self, covariance: np.ndarray) -> np.ndarray:
        """What to add to the logits of items that have this covariance with the labelled ones."""
        return covariance @ self._pulls


def vector_corrections(
    vectors: np.ndarray,
    variance: float,
    logits: np.ndarray,
    targets: np.ndarray,
    counts: np.ndarray | float = 1,
) -> np.ndarray:
    """The same where the covariance is `variance` times the product of two items' vectors.

    An item's shift is then its vector times these weights, and time grows only with the labels.
    """
    return fit_logistic(vectors, targets, variance, logits, counts, _STEPS // 2)


def check_label_count(count: int) -> None:
    if count > MAX_LABELS:
        raise PhrasenseError(f"There are over {MAX_LABELS:,} labels. Use a sample of them.")


def _fit_labelled_classes(
    factor: np.ndarray, logits: np.ndarray, targets: np.ndarray
) -> np.ndarray:
    """The classes that no label has keep their logits, so one column can stand for them all."""
    used = targets.any(axis=0)
    rest = np.logaddexp.reduce(logits[:, ~used], axis=1, initial=-np.inf)
    shares = np.c_[targets[:, used] / targets.sum(axis=1, keepdims=True), np.zeros(len(rest))]
    variance, offsets = np.append(np.ones(used.sum()), 0), np.c_[logits[:, used], rest]
    whitened = np.zeros(targets.shape)
    whitened[:, used] = fit_logistic(factor, shares, variance, offsets, steps=_STEPS)[:, :-1]
    return whitened
