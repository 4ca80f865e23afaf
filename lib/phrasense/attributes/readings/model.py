"""The default model. It knows what adjectives can mean, and lets noun and sentence choose."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from phrasense.attributes.inventory import InventoryEntry, canonical_name
from phrasense.attributes.readings.built_in import UNSELECTED, readings
from phrasense.attributes.scores import Scorer, Scores
from phrasense.encoder.runtime import each
from phrasense.phrases.pairs import Pair

READINGS = "readings"
# The chance of each attribute, and last of none.
Chances = Callable[[Pair], np.ndarray]


def scorer(
    names: Sequence[str], own: Sequence[InventoryEntry] | None, with_encoder: bool
) -> Scorer:
    chances = _own(tuple(own), with_encoder) if own else _built_in(names, with_encoder)
    return lambda pairs: Scores.of_chances(np.array(each(chances, pairs)))


def _built_in(names: Sequence[str], with_encoder: bool) -> Chances:
    """Among WordNet's attributes. The readings that `names` leave out count as none."""
    column_of = {canonical_name(name): column for column, name in enumerate(names)}

    def chances(pair: Pair) -> np.ndarray:
        found, read = np.zeros(len(names) + 1), readings(pair, with_encoder)
        listed = (name for name in read.chances if name in column_of)
        best = max(listed, key=read.chances.__getitem__, default=None)
        is_unsound = sum(read.chances[name] for name in sorted(read.unsound)) > 0.5
        kept = UNSELECTED if is_unsound or best in read.unsound | read.out_of_place else 1
        for name, chance in read.chances.items():
            found[column_of.get(name, -1)] += kept * chance
            found[-1] += (1 - kept) * chance
        return found

    return chances


@lru_cache(1)
def _own(entries: tuple[InventoryEntry, ...], with_encoder: bool) -> Chances:
    """Remembered, since cross-validation asks for the same pairs in each fold."""
    from phrasense.attributes.readings.user_inventory import OwnInventory  # few callers have one

    return lru_cache(5_000)(OwnInventory(entries, with_encoder).chances)
