"""Make the shipped files of the attribute model `readings`: python fitting/attributes.py

It reads WordNet's senses and examples, SemCor's development documents, and the model-labelled
tables in resources/readings/. It never reads SemCor's test documents, nor WordNet's sense counts
or order of senses for adjectives, which come from all of SemCor.
"""

import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import NamedTuple

import numpy as np
from nltk.corpus.reader.wordnet import Synset
from scipy.optimize import Bounds, minimize

from fitting.written_phrases import everyday_phrases, review_inventories
from phrasense.attributes.readings import knowledge as shipped
from phrasense.attributes.readings.built_in import Adjective, Features
from phrasense.attributes.readings.context import context_vector
from phrasense.attributes.readings.cue_words import topics
from phrasense.attributes.readings.knowledge import FOLDER, NONE, Knowledge
from phrasense.attributes.readings.user_inventory import OwnInventory
from phrasense.encoder import minilm
from phrasense.english.function_words import function_words
from phrasense.english.morphology import can_be, lemma
from phrasense.english.wordnet import load_wordnet
from phrasense.files.tables import read_table
from phrasense.phrases.pairs import Pair
from phrasense.study.attributes.gold.semcor import tagged_uses
from phrasense.study.attributes.gold.wordnet import attribute_name, linked_adjectives

DIMENSIONS = 128
# Vectors are stored as whole numbers with this standard deviation, which compress well.
SPREAD = 4
# A use counts this many times if it isn't its adjective's commonest reading.
RARER_WEIGHT = 3
# The reviews are also seen with only these shares of the topics' words, as unforeseen ones are.
KEPT_CUES = (1, 0.6, 0.3)
# Slight, since the features that are cosines need large weights.
PENALTY = 0.02


class Example(NamedTuple):
    """Examples of one `group`, such as a document, are hidden from each other in fitting."""

    pair: Pair
    readings: frozenset[str]
    source: int
    group: str


class Case(NamedTuple):
    features: Features
    right: np.ndarray
    weight: float = 1


def readings_of_senses() -> dict[Synset, frozenset[str]]:
    rows = read_table(FOLDER / "clusters.tsv", ["attribute", "senses"], comments=True)
    added = {sense: row["attribute"] for row in rows for sense in row["senses"].split()}
    found = {}
    for sense in load_wordnet().all_synsets("a"):
        head = (sense.similar_tos()[0] if sense.pos() == "s" else sense).name()
        linked = [attribute_name(each) for each in linked_adjectives().get(sense, ())]
        found[sense] = frozenset([added[head]] if head in added else linked or [NONE])
    return found


def all_examples(readings: dict[Synset, frozenset[str]]) -> Iterator[Example]:
    by_key = {each.key(): names for sense, names in readings.items() for each in sense.lemmas()}
    for use in tagged_uses():
        if use.split == "development" and all(key in by_key for key in use.senses):
            names = frozenset().union(*(by_key[key] for key in use.senses))
            yield Example(use.pair, names, shipped.SEMCOR, use.document)
    for pair, names in everyday_phrases(FOLDER / "everyday.tsv"):
        yield Example(pair, names or frozenset([NONE]), shipped.EVERYDAY, str(pair.noun))
    for sense, names in readings.items():
        for word in map(str.lower, sense.lemma_names()):
            for text in (text for text in sense.examples() if word in text.lower()):
                if found := re.search(rf"\b{re.escape(word)}\b ?([a-z]*)", text.lower()):
                    is_noun = found[1] not in function_words() and can_be(found[1], "noun")
                    pair = Pair(word, lemma(found[1], "noun") if is_noun else None, sentence=text)
                    yield Example(pair, names, shipped.WORDNET, text)


def projection(centred: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    """The main directions of `centred`, scaled so that `vectors` can be rounded along them."""
    directions = np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, :DIMENSIONS]
    return (directions * SPREAD / (vectors @ directions).std()).astype(np.float16)


def rounded(vectors: np.ndarray) -> np.ndarray:
    return np.clip(vectors.round(), -127, 127).astype(np.int8)


def gather() -> tuple[Knowledge, list[Example], dict[Pair, np.ndarray]]:
    """The knowledge, the example of each of its rows, and their context vectors."""
    of_senses = readings_of_senses()
    senses: dict[tuple[str, str], list[Synset]] = defaultdict(list)
    for sense, names in of_senses.items():
        for word in (word.lower() for word in sense.lemma_names() if "_" not in word):
            for name in names:
                senses[word, name].append(sense)
    examples = list(all_examples(of_senses))
    # WordNet links no attribute to *heavy traffic*, which doesn't mean that it has none. Where the
    # everyday phrases cover an adjective, they decide whether it can have none.
    everyday = [each for each in examples if each.source == shipped.EVERYDAY]
    never_none = {e.pair.adjective for e in everyday}
    never_none -= {e.pair.adjective for e in everyday if NONE in e.readings}
    examples = [e for e in examples if not (NONE in e.readings and e.pair.adjective in never_none)]
    for word in never_none:
        senses.pop((word, NONE), None)
    readings = sorted(
        {*senses} | {(e.pair.adjective, name) for e in examples for name in e.readings}
    )
    place_of = {reading: place for place, reading in enumerate(readings)}
    choices = Counter(adjective for adjective, _ in readings)
    examples = [each for each in examples if choices[each.pair.adjective] > 1]
    shown = [(place_of[e.pair.adjective, name], e) for e in examples for name in e.readings]
    shown.sort(key=lambda each: each[0])
    places, examples = [place for place, _ in shown], [example for _, example in shown]

    contexts = {pair: context_vector(pair) for pair in {each.pair for each in examples}}
    vectors = np.array([contexts[each.pair] for each in examples])
    adjectives = np.array([each.pair.adjective for each in examples])
    parts = np.split(vectors, np.flatnonzero(adjectives[1:] != adjectives[:-1]) + 1)
    to_context = projection(np.concatenate([part - part.mean(axis=0) for part in parts]), vectors)

    cues = {
        word for topic in topics() for word in (*topic.adjectives, *topic.typical, *topic.nouns)
    }
    words = sorted({each.pair.noun or "" for each in examples} | cues)
    encoded = minilm.encode(words)
    centred = encoded - encoded.mean(axis=0)
    centred[0] = 0
    to_word = projection(centred, centred)

    repeats = Counter((place, example.group) for place, example in shown)
    attributes = sorted({name for _, name in readings})
    known = Knowledge(
        reading_adjective=np.array([adjective for adjective, _ in readings]),
        reading_attribute=np.searchsorted(attributes, [name for _, name in readings]).astype("i2"),
        reading_senses=np.array([len(senses[each]) for each in readings], np.int8),
        reading_is_head=np.array([any(s.pos() == "a" for s in senses[each]) for each in readings]),
        example_reading=np.array(places, np.int32),
        example_source=np.array([each.source for each in examples], np.int8),
        example_repeats=np.array([repeats[place, each.group] for place, each in shown], np.int16),
        example_noun=np.searchsorted(words, [e.pair.noun or "" for e in examples]).astype("i2"),
        example_context=rounded(vectors @ to_context),
        context_projection=to_context,
        context_mean=vectors.mean(axis=0) @ to_context,
        words=np.array(words),
        word_vectors=rounded(centred @ to_word),
        word_projection=to_word,
        word_mean=encoded.mean(axis=0),
        attributes=np.array(attributes),
        attribute_nouns=np.zeros((len(attributes), DIMENSIONS), np.float32),
    )
    for word in sorted(set(adjectives.tolist())):
        columns = known.reading_attribute[known.readings_of(word)]
        known.attribute_nouns[columns] += Adjective(known, word).noun_profile
    return known, examples, contexts


def built_in_cases(
    known: Knowledge, examples: Sequence[Example], contexts: dict[Pair, np.ndarray] | None
) -> Iterator[Case]:
    """Each use of SemCor and each everyday phrase, judged without the examples of its group."""
    for word in sorted({each.pair.adjective for each in examples}):
        adjective = Adjective(known, word)
        own = examples[adjective.examples]
        groups = np.array([each.group for each in own])
        for each in dict.fromkeys(each for each in own if each.source != shipped.WORDNET):
            context = contexts[each.pair] if contexts else None
            features = adjective.features(each.pair.noun, context, groups != each.group)
            right = np.isin(adjective.names, list(each.readings))
            counts = features["semcor_documents"]
            is_rarer = each.source == shipped.SEMCOR and counts[right].max() < counts.max()
            yield Case(
                features, right, RARER_WEIGHT if is_rarer and NONE not in each.readings else 1
            )


def own_cases(with_encoder: bool) -> Iterator[Case]:
    rng = random.Random(0)
    for entries, labels in review_inventories(FOLDER / "reviews.tsv").values():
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
    weights = best(values, np.array([case.weight for case in cases]), Bounds(least))
    weights *= best((values @ weights)[:, None], np.ones(len(cases)), None)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def save(weights: dict[str, dict[str, dict[str, float]]]) -> None:
    shipped.WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


def main() -> None:
    known, examples, contexts = gather()
    np.savez_compressed(shipped.KNOWLEDGE, **asdict(known))
    modes = {"encoder": contexts, "no_encoder": None}
    weights = {"built_in": {m: fit(list(built_in_cases(known, examples, modes[m]))) for m in modes}}
    save(weights)  # the features for users' inventories include the built-in readings
    weights["own"] = {mode: fit(list(own_cases(mode == "encoder"))) for mode in modes}
    save(weights)


if __name__ == "__main__":
    main()
