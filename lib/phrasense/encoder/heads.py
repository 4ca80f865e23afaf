"""Logistic regression: the one way in which weights are fitted to vectors."""

import numpy as np

from phrasense.words.weighting import softmax

_TINY = 1e-300


def logistic(log_odds: np.ndarray) -> np.ndarray:
    """SciPy's takes longer to import than a query takes to answer."""
    return np.exp(-np.logaddexp(0, -log_odds))


def fit_logistic(
    inputs: np.ndarray,
    targets: np.ndarray,
    variance: float | np.ndarray,
    offsets: np.ndarray | float = 0,
    counts: np.ndarray | float = 1,
    steps: int = 1_000,
) -> np.ndarray:
    """The likeliest weights under normal priors, where the logits are `offsets + inputs @ weights`.

    `targets` has a truth value for each row, or else each row's shares of the classes. `inputs`
    is rows × features, or rows × classes × features if the classes share their weights.
    `variance` is scikit-learn's C, and may differ by weight. A row counts `counts` times.
    """
    from scipy.optimize import minimize  # slow to import

    rows = inputs.ndim - 1
    shape, spread = inputs.shape[-1:] + targets.shape[rows:], np.sqrt(variance)
    counts = np.reshape(counts, (-1,) + (1,) * (targets.ndim - 1))

    def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        logits = offsets + inputs @ (spread * scaled.reshape(shape)).astype(inputs.dtype)
        if targets.ndim == 1:
            chances, surprise = logistic(logits), np.logaddexp(0, logits) - targets * logits
        else:
            chances = softmax(logits.astype(float))
            surprise = -np.log(chances + _TINY) * targets
        errors = (counts * (chances - targets)).astype(inputs.dtype)
        gradient = spread * np.tensordot(errors, inputs, (range(rows), range(rows))).T
        return np.sum(counts * surprise) + scaled @ scaled / 2, gradient.ravel() + scaled

    start, options = np.zeros(shape).ravel(), {"maxiter": steps}
    best = minimize(loss, start, jac=True, method="L-BFGS-B", tol=1e-7, options=options)
    return spread * best.x.reshape(shape)
