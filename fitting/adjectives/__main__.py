"""Make the files in resources/readings/: python -m fitting.adjectives TSVETKOV.tsv

The table has `adjective`, `noun` and `label` (figurative or literal), for the training pairs of
Tsvetkov et al. (2014).
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from fitting.adjectives import figurative
from fitting.adjectives.inventories import own_cases
from fitting.adjectives.readings import Example, gather, held_out_cases, readings_and_examples
from fitting.adjectives.regression import fit
from fitting.adjectives.word_vectors import write_word_vectors
from phrasense.attributes.readings import knowledge as shipped
from phrasense.attributes.readings.built_in import chances, figurative_features
from phrasense.attributes.readings.cue_words import topics
from phrasense.attributes.readings.examples import Adjective, noun_view
from phrasense.attributes.readings.figurative import FIGURATIVE, mismatch
from phrasense.encoder.heads import fit_logistic
from phrasense.phrases.pairs import Pair

# How much an everyday phrase counts where the signs of a figurative use are weighed.
EVERYDAY_COUNT = 0.25


def save_weights(**regressions: dict[str, float]) -> None:
    """At once, since the later regressions have the earlier ones' answers among their features."""
    kept = json.loads(shipped.WEIGHTS.read_text(encoding="utf-8"))
    shipped.WEIGHTS.write_text(json.dumps(kept | regressions, indent=1) + "\n", encoding="utf-8")


def fit_mismatch(labelled: Sequence[figurative.Labelled]) -> dict[Pair, float]:
    """Gives each pair's mismatch as it would be if its noun were new."""
    pairs = figurative.Pairs(labelled)
    np.savez_compressed(FIGURATIVE, allow_pickle=False, **pairs.fit())
    odds = pairs.held_out(np.array([figurative.fold_of(each.pair.noun or "") for each in labelled]))
    return dict(zip((each.pair for each in labelled), odds.tolist(), strict=True))


def fit_readings(
    examples: Sequence[Example], labelled: Sequence[figurative.Labelled], odds: dict[Pair, float]
) -> None:
    known = shipped.knowledge()
    others = {e.pair: mismatch(e.pair.adjective, e.pair.noun or "", True) for e in examples}
    used, by_noun, in_context = zip(*held_out_cases(known, examples, others | odds), strict=True)
    save_weights(by_noun=fit(by_noun), in_context=fit(in_context))

    held_out = {each.pair: case.features for each, case in zip(used, by_noun, strict=True)}
    adjectives = {word: Adjective(known, word) for word in {e.pair.adjective for e in labelled}}
    rows = []
    for pair, _, source in labelled:
        adjective = adjectives[pair.adjective]
        found = np.ones(len(adjective.names))
        if len(adjective.names) > 1:
            use = {"noun": noun_view(pair.noun or "", True)}
            features = (
                held_out[pair]
                if source == figurative.EVERYDAY
                else adjective.features(use, odds[pair])
            )
            found = chances(features, shipped.weights("by_noun"))
        rows.append(figurative_features(adjective, found, odds[pair]))
    targets = np.array([each.is_figurative for each in labelled])
    counts = np.array([EVERYDAY_COUNT if e.source == figurative.EVERYDAY else 1 for e in labelled])
    inputs = np.array([list(row.values()) for row in rows], float)
    fitted = fit_logistic(inputs, targets, 10.0, counts=counts)
    save_weights(figurative=dict(zip(rows[0], fitted.round(3).tolist(), strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tsvetkov", type=Path)
    labelled = figurative.labelled_pairs(parser.parse_args().tsvetkov)
    readings, examples = readings_and_examples()
    cues = (word for each in topics() for word in (*each.adjectives, *each.typical, *each.nouns))
    write_word_vectors(
        (word for each in labelled for word in each.pair.text.split()),
        [*cues, *(each.pair.noun or "" for each in examples)],
    )
    odds = fit_mismatch(labelled)
    known, examples = gather(readings, examples)
    np.savez_compressed(shipped.KNOWLEDGE, **known._asdict())
    fit_readings(examples, labelled, odds)
    save_weights(own=fit(list(own_cases(True))), own_without_encoder=fit(list(own_cases(False))))


if __name__ == "__main__":
    main()
