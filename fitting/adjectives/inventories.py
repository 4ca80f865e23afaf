"""The cases from which the model learns to choose among a user's own attributes."""

import random
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from fitting.adjectives.regression import Case
from fitting.adjectives.tables import HERE, review_inventories
from phrasense.attributes.readings.cue_words import topics
from phrasense.attributes.readings.user_inventory import OwnInventory
from phrasense.phrases.pairs import Pair

# The reviews are also seen with only these shares of the topics' words, as unforeseen ones are.
KEPT_CUES = (1, 0.6, 0.3)


def own_cases(with_encoder: bool) -> Iterator[Case]:
    rng = random.Random(0)
    for entries, labels in review_inventories(HERE / "reviews.tsv").values():
        for share in KEPT_CUES:
            fewer = [
                topic._replace(
                    adjectives=[word for word in topic.adjectives if rng.random() < share],
                    typical=[word for word in topic.typical if rng.random() < share],
                    nouns=[word for word in topic.nouns if rng.random() < share],
                )
                for topic in topics()
            ]
            # Many users give names alone.
            for given in (entries, [replace(entry, definition="") for entry in entries]):
                model = OwnInventory(given, with_encoder, fewer)
                for pair, names in labels:
                    right = np.array([*(entry.name in names for entry in entries), not names])
                    for each in (pair, beside(pair, rng.choice(labels).pair, rng)):
                        yield Case(model.features(each), right, 0.1)


def beside(pair: Pair, other: Pair, rng: random.Random) -> Pair:
    """The pair in a sentence that also speaks of something else, as most real ones do."""
    parts = [
        each.sentence.rstrip(".!")
        if each.sentence
        else rng.choice([each.text, f"the {each.noun or 'thing'} is {each.adjective}"])
        for each in rng.sample([pair, other], 2)
    ]
    return pair._replace(sentence=rng.choice([", ", " and "]).join(parts))
