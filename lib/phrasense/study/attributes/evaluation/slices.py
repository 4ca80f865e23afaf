"""The parts of a gold set that are also scored apart."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from phrasense.attributes.scores import words_of
from phrasense.run.schemas.attributes import GoldPhrase
from phrasense.study.attributes.evidence.vectors import WordVectors
from phrasense.study.attributes.models.baselines import commonest_of
from phrasense.study.attributes.training import (
    pairs_of,
    restricted,
    training_rows,
    unseen_adjectives,
)


def slices(phrases: Sequence[GoldPhrase], pattern_vectors: WordVectors) -> dict[str, np.ndarray]:
    masks = {"sparse": is_sparse(phrases, pattern_vectors), "ambiguous": _ambiguous(phrases)}
    return masks | ({"unseen": unseen_adjectives(phrases)} if training_rows(phrases) else {})


def rarer_readings(
    phrases: Sequence[GoldPhrase], semcor: Sequence[GoldPhrase], names: Sequence[str]
) -> np.ndarray:
    """The uses whose adjective is in SemCor's development documents, but mostly for another."""
    development = restricted((use for use in semcor if use["split"] == "development"), set(names))
    seen = {use["adjective"] for use in development}
    commonest = commonest_of(development, names)(pairs_of(phrases)).phrase.argmax(axis=1)
    return np.array(
        [
            phrase["adjective"] in seen and names[column] not in phrase["attributes"]
            for phrase, column in zip(phrases, commonest, strict=True)
        ]
    )


def is_sparse(phrases: Sequence[GoldPhrase], pattern_vectors: WordVectors) -> np.ndarray:
    """Section 5.1.2: the phrases with a word to which the patterns give a zero vector."""
    pairs = pairs_of(phrases)
    vectors = [pattern_vectors.of(role, words_of(pairs, role)) for role in ("adjective", "noun")]
    return np.asarray(~np.any(vectors, axis=2).all(axis=0))


def _ambiguous(phrases: Sequence[GoldPhrase]) -> np.ndarray:
    """The phrases whose adjective has other attributes with other nouns: *short hair*."""
    readings = defaultdict(set)
    for phrase in phrases:
        readings[phrase["adjective"]].add(frozenset(phrase["attributes"]))
    return np.array([len(readings[phrase["adjective"]]) > 1 for phrase in phrases], bool)
