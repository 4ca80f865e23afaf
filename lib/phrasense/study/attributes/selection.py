"""The first paper's two ways to choose attributes from composed vectors."""

import numpy as np

from phrasense.attributes.selection import most_prominent, ranking

SELECTIONS = ("esel", "mpc")
_ROUNDING = 1e-9


def entropy_selection(vectors: np.ndarray, suppress: str = "largest") -> np.ndarray:
    """ESel: a mask of the components without which the renormalised vector has more entropy.

    `largest` suppresses the k largest together, for the least k that raises the entropy, and
    `single` suppresses each by itself. The only positive component is always selected.
    """
    order = ranking(vectors)
    mass = np.take_along_axis(vectors, order, axis=1).astype(float)
    weighted = mass * np.log(np.where(mass > 0, mass, 1))
    whole = _entropy(mass.sum(axis=1, keepdims=True), weighted.sum(axis=1, keepdims=True))
    if suppress == "single":
        rest = _entropy(
            *(_after(part) + _after(part[:, ::-1])[:, ::-1] for part in (mass, weighted))
        )
        chosen = rest > whole + _ROUNDING
    else:
        raises = _entropy(_after(mass), _after(weighted)) > whole + _ROUNDING
        chosen = (np.cumsum(raises, axis=1) - raises == 0) & raises.any(axis=1, keepdims=True)
    chosen |= (mass > 0) & ((mass > 0).sum(axis=1, keepdims=True) == 1)
    selected = np.zeros(vectors.shape, dtype=bool)
    np.put_along_axis(selected, order, chosen, axis=1)
    return selected


def select(vectors: np.ndarray, selection: str, suppress: str) -> np.ndarray:
    return entropy_selection(vectors, suppress) if selection == "esel" else most_prominent(vectors)


def _after(values: np.ndarray) -> np.ndarray:
    """For each component the sum of those after it. Subtraction would lose the small ones."""
    sums = np.zeros_like(values)
    sums[:, :-1] = np.cumsum(values[:, :0:-1], axis=1)[:, ::-1]
    return sums


def _entropy(total: np.ndarray, weighted: np.ndarray) -> np.ndarray:
    """H = log Σx - Σ(x log x) / Σx, and 0 where nothing is left."""
    total = np.where(total > 0, total, 1.0)
    return np.log(total) - weighted / total
