"""Multinomial regression over choices that differ from case to case."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import Bounds, minimize

from phrasense.attributes.readings.examples import Features

# Slight, since the features that are cosines need large weights.
PENALTY = 0.02
LISTED = 2.5  # the least weight of a figurative reading that everyday.tsv gives the very phrase


class Case(NamedTuple):
    features: Features
    right: np.ndarray
    weight: float = 1


def fit(cases: Sequence[Case]) -> dict[str, float]:
    """Multinomial regression. One factor then calibrates it on the cases counted alike."""
    names = sorted({name for case in cases for name in case.features})
    values = np.concatenate(
        [np.array([c.features.get(name, 0 * c.right) for name in names], float).T for c in cases]
    )
    right = np.concatenate([case.right for case in cases])
    sizes = np.array([len(case.right) for case in cases])
    starts = sizes.cumsum() - sizes

    def best(columns: np.ndarray, counts: np.ndarray, bounds: Bounds | None) -> np.ndarray:
        def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
            powers = np.exp(np.clip(columns @ weights, -60, 60))
            every, good = (np.add.reduceat(each, starts) for each in (powers, powers * right))
            excess = powers * (
                (counts / every).repeat(sizes) - right * (counts / good).repeat(sizes)
            )
            value = counts @ np.log(every / good) + PENALTY * weights @ weights
            return value, excess @ columns + 2 * PENALTY * weights

        start = np.zeros(columns.shape[1])
        return minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds).x

    # Evidence for a reading never counts against it, however the features overlap.
    least = [-np.inf if "none" in name else 0 for name in names]
    # No phrase is listed when it is held out, so the cases can't show that a listed one is known.
    least = [
        LISTED if name == "listed_as_figurative" else low
        for name, low in zip(names, least, strict=True)
    ]
    weights = best(values, np.array([case.weight for case in cases]), Bounds(least))
    weights *= best((values @ weights)[:, None], np.ones(len(cases)), None)
    return dict(zip(names, weights.round(3).tolist(), strict=True))
