"""Models that look the adjective up: in WordNet, in the training phrases, or by its spelling."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from phrasense.artifacts import Row
from phrasense.attributes.evidence.spelling import likeness
from phrasense.attributes.inventory import canonical_name
from phrasense.attributes.models.distributional import Distributional
from phrasense.attributes.scores import Model, Scores
from phrasense.attributes.training import label_matrix

# Sense counts come from a small corpus, and undamped they would overrule every noun.
_SENSE_COUNT_POWER = 0.25
# Attributes that WordNet doesn't give only fill up the ranking.
_UNLINKED_SHARE = 1e-6


def lexicon(links: Iterable[Row], corpus: Distributional, names: Sequence[str]) -> Model:
    """WordNet's attributes for the adjective, by their senses' frequency and the noun's fit."""
    columns_of = defaultdict(list)
    for column, name in enumerate(names):
        columns_of[canonical_name(name)].append(column)
    senses = defaultdict(list)
    for link in links:
        senses[link["adjective"]].append((columns_of[link["attribute"]], link["sense_count"] + 1))

    def model(adjectives: Sequence[str], nouns: Sequence[str]) -> Scores:
        counts = np.zeros((len(adjectives), len(names)))
        for row, adjective in zip(counts, adjectives, strict=True):
            for columns, count in senses.get(adjective, ()):
                row[columns] += count
        from_corpus = corpus(adjectives, nouns)
        unlinked = _UNLINKED_SHARE * (from_corpus.adjective + _UNLINKED_SHARE)
        known = counts.any(axis=1, keepdims=True)
        return Scores.product((counts**_SENSE_COUNT_POWER + unlinked) * known, from_corpus.noun)

    return model


def commonest_label(training: Sequence[Row], names: Sequence[str]) -> Model:
    """A trivial baseline: the adjective's commonest labels, and then the commonest of all."""
    labels = label_matrix(training, names)
    overall = labels.sum(axis=0) / (labels.sum() + 1)
    own: dict[str, np.ndarray] = {}
    for phrase, row in zip(training, labels, strict=True):
        own[phrase["adjective"]] = own.get(phrase["adjective"], overall) + row
    return lambda adjectives, nouns: Scores.without_noun(
        np.array([own.get(adjective, overall) for adjective in adjectives])
    )


def spelling(attributes: Sequence[Row]) -> Model:
    """A trivial baseline: the attribute that is spelt most like the adjective."""
    terms = [attribute["nouns"] for attribute in attributes]
    return lambda adjectives, nouns: Scores.without_noun(likeness(adjectives, terms).toarray())
