"""What trained models share: their phrases and the folds."""

import hashlib
from collections.abc import Container, Iterable, Iterator, Sequence

import numpy as np

from phrasense.attributes.learning import Label
from phrasense.phrases.pairs import Pair
from phrasense.phrases.typed import read_words
from phrasense.run.schemas.attributes import GoldPhrase, Labelled

FOLDS = 10
# Kernel methods take cubic time. Of a larger development set, a fixed sample is used.
MAX_TRAINING_PHRASES = 3_000


def pairs_of(phrases: Sequence[GoldPhrase]) -> list[Pair]:
    """Stored phrases, read as a query would read them."""
    return [
        read_words(phrase["adjective"], phrase["noun"])._replace(sentence=phrase.get("sentence"))
        for phrase in phrases
    ]


def labels_of(phrases: Sequence[GoldPhrase]) -> list[Label]:
    names = (frozenset(phrase["attributes"]) for phrase in phrases)
    return list(map(Label, pairs_of(phrases), names))


def restricted(phrases: Iterable[GoldPhrase], names: Container[str]) -> list[GoldPhrase]:
    """The phrases that have one of the attributes, without their others."""
    return [
        phrase | {"attributes": kept}
        for phrase in phrases
        if (kept := [name for name in phrase["attributes"] if name in names])
    ]


def label_matrix(phrases: Sequence[Labelled], names: Sequence[str]) -> np.ndarray:
    column_of = {name: column for column, name in enumerate(names)}
    labels = np.zeros((len(phrases), len(names)), np.float32)
    for row, phrase in zip(labels, phrases, strict=True):
        row[[column_of[name] for name in phrase["attributes"]]] = 1
    return labels


def _hash(phrase: Labelled) -> int:
    return int(hashlib.sha256(f"{phrase['adjective']} {phrase['noun']}".encode()).hexdigest(), 16)


def training_rows(phrases: Sequence[GoldPhrase]) -> list[int]:
    """The development phrases, shuffled in a way that their order in the file doesn't change.

    A sentence that also holds a test phrase is not learnt from.
    """
    tested = {each.get("sentence") for each in phrases if each["split"] == "test"} - {None}
    rows = [
        row
        for row, phrase in enumerate(phrases)
        if phrase["split"] == "development" and phrase.get("sentence") not in tested
    ]
    return sorted(rows, key=lambda row: _hash(phrases[row]))[:MAX_TRAINING_PHRASES]


def folds(phrases: Sequence[GoldPhrase]) -> Iterator[tuple[list[int], list[int]]]:
    """Rows to train on, and rows to predict: each development fold, and then the test phrases."""
    training = training_rows(phrases)
    fold_of = [
        _hash(phrase) % FOLDS if phrase["split"] == "development" else FOLDS for phrase in phrases
    ]
    for fold in sorted(set(fold_of)):
        held_out = [row for row, own in enumerate(fold_of) if own == fold]
        yield [row for row in training if fold_of[row] != fold], held_out


def unseen_adjectives(phrases: Sequence[GoldPhrase]) -> np.ndarray:
    """Which phrases are predicted by a model that was trained without their adjective."""
    unseen = np.zeros(len(phrases), bool)
    for training, held_out in folds(phrases):
        seen = {phrases[row]["adjective"] for row in training}
        unseen[held_out] = [phrases[row]["adjective"] not in seen for row in held_out]
    return unseen
