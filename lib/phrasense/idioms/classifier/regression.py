"""Logistic regression on named groups of features, and its file."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from phrasense.files.locations import RESOURCES

WEIGHTS = RESOURCES / "idiom_weights.json"


@dataclass(frozen=True)
class Regression:
    """Features are centred and scaled. One that is NaN counts as its mean, and adds nothing."""

    groups: list[str]
    means: np.ndarray
    scales: np.ndarray
    weights: np.ndarray
    constant: float

    def inputs(self, features: Mapping[str, np.ndarray]) -> np.ndarray:
        values = np.concatenate([features[name] for name in self.groups])
        return np.nan_to_num((values - self.means) * self.scales)

    def log_odds(self, inputs: np.ndarray) -> np.ndarray:
        return inputs @ self.weights + self.constant


class Weights(NamedTuple):
    with_encoder: Regression  # for λ
    without_encoder: Regression
    phrase: Regression  # for the κ that is expected before any use is seen
    fitted_on: list[str]  # the phrases


def write_weights(path: Path, weights: Weights, credit: str) -> None:
    def plain(part: Regression | np.ndarray) -> object:
        return vars(part) if isinstance(part, Regression) else [float(f"{x:.4g}") for x in part]

    parts = {"credit": credit, **weights._asdict()}
    lines = (f'"{name}": {json.dumps(part, default=plain)}' for name, part in parts.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


@cache
def read_weights(path: Path = WEIGHTS) -> Weights:
    def regression(own: dict[str, Any]) -> Regression:
        means, scales, weights = (np.array(own[key]) for key in ("means", "scales", "weights"))
        return Regression(own["groups"], means, scales, weights, own["constant"])

    parts = json.loads(path.read_bytes())
    first, second, third = (regression(parts[name]) for name in Weights._fields[:3])
    return Weights(first, second, third, parts["fitted_on"])
