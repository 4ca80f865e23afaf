"""WordNet's attributes for the adjective, ranked by their senses' frequency and the noun's fit."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from phrasense.attributes.inventory import canonical_name
from phrasense.attributes.scores import Scorer, Scores
from phrasense.phrases.pairs import Pair
from phrasense.run.schemas.attributes import ADJECTIVE_LINKS, AdjectiveSense
from phrasense.study.attributes.model import AttributeModel
from phrasense.study.attributes.models import distributional


class Settings(NamedTuple):
    sense_count_power: float = 0.25  # at full strength, sense counts would overrule every noun
    unlinked_share: float = 1e-6  # attributes that WordNet doesn't give only fill up the ranking


def lexicon(
    settings: Settings, links: Iterable[AdjectiveSense], corpus: Scorer, names: Sequence[str]
) -> Scorer:
    columns_of = defaultdict(list)
    for column, name in enumerate(names):
        columns_of[canonical_name(name)].append(column)
    senses = defaultdict(list)
    for link in links:
        senses[link["adjective"]].append((columns_of[link["attribute"]], link["sense_count"] + 1))

    def score(pairs: Sequence[Pair]) -> Scores:
        counts = np.zeros((len(pairs), len(names)))
        for row, pair in zip(counts, pairs, strict=True):
            for columns, count in senses.get(pair.adjective, ()):
                row[columns] += count
        from_corpus = corpus(pairs)
        unlinked = settings.unlinked_share * (from_corpus.adjective + settings.unlinked_share)
        known = counts.any(axis=1, keepdims=True)
        return Scores.product(
            (counts**settings.sense_count_power + unlinked) * known, from_corpus.noun
        )

    return score


MODELS = [
    AttributeModel(
        name="lexicon",
        kind="corpus",
        description="WordNet's own attributes for the adjective, ranked by the noun.",
        inputs=("adjective_links", *distributional.WHOLE.inputs),
        settings=Settings(),
        rank=10,
        knows_wordnet=True,
        build=lambda settings, experiment, training: lexicon(
            settings,
            ADJECTIVE_LINKS.rows(experiment.files["adjective_links"]),
            distributional.load(distributional.SETTINGS, experiment),
            experiment.names,
        ),
    )
]
