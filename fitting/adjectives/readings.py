"""Gather each adjective's readings, and examples of them.

The sources are WordNet's senses and examples, SemCor's development documents and the tables here.
SemCor's test documents are left out, and so are WordNet's counts and order of adjectives' senses,
which come from all of SemCor.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from nltk.corpus.reader.wordnet import Synset

from fitting.adjectives.regression import Case
from fitting.adjectives.tables import HERE, everyday_phrases, everyday_rows, everyday_sentences
from fitting.adjectives.word_vectors import projection, rounded
from phrasense.attributes.readings import knowledge as shipped
from phrasense.attributes.readings.context import context_vector
from phrasense.attributes.readings.cue_words import word_list
from phrasense.attributes.readings.examples import BY_NOUN, IN_CONTEXT, Adjective, noun_view
from phrasense.attributes.readings.knowledge import NONE, Knowledge
from phrasense.english.function_words import function_words
from phrasense.english.morphology import can_be, lemma
from phrasense.english.wordnet import load_wordnet
from phrasense.files.tables import read_table
from phrasense.phrases.pairs import Pair
from phrasense.study.attributes.gold.semcor import tagged_uses
from phrasense.study.attributes.gold.wordnet import attribute_name, linked_adjectives

DIMENSIONS = 128
# How much a use counts if it isn't its adjective's commonest reading, and an everyday phrase.
RARER_WEIGHT, EVERYDAY_WEIGHT = 3.5, 0.4
# Where no table says otherwise, only a literal use can have one of these attributes.
PHYSICAL = """ANIMATION BODY_WEIGHT BREAKABLENESS CLEANNESS CLEARNESS COLOR CONSISTENCY DEPTH
EVENNESS HARDNESS HEALTH HEIGHT LENGTH LIGHT LUMINOSITY SHAPE SHARPNESS SMELL SOLIDITY STATURE
TASTE TEMPERATURE TEXTURE THICKNESS VOLUME WEIGHT WETNESS WIDTH""".split()  # noqa: SIM905

Reading = tuple[str, str]  # an adjective and an attribute


class Example(NamedTuple):
    """Examples of one `group`, such as a document, are hidden from each other in fitting."""

    pair: Pair
    readings: frozenset[str]
    source: int
    group: str


def readings_of_senses() -> dict[Synset, frozenset[str]]:
    rows = read_table(HERE / "clusters.tsv", ["attribute", "senses"], comments=True)
    added = {sense: row["attribute"] for row in rows for sense in row["senses"].split()}
    found = {}
    for sense in load_wordnet().all_synsets("a"):
        head = (sense.similar_tos()[0] if sense.pos() == "s" else sense).name()
        linked = [attribute_name(each) for each in linked_adjectives().get(sense, ())]
        found[sense] = frozenset([added[head]] if head in added else linked or [NONE])
    return found


def all_examples(readings: dict[Synset, frozenset[str]]) -> list[Example]:
    """No sentence of SemCor's test documents is among them, even one that recurs elsewhere."""

    def words(pair: Pair) -> tuple[str, ...]:
        return tuple(re.findall(r"\w+", (pair.sentence or "").lower()))

    tested = {words(use.pair) for use in tagged_uses() if use.split == "test"}
    return [each for each in _examples(readings) if words(each.pair) not in tested]


def _examples(readings: dict[Synset, frozenset[str]]) -> Iterator[Example]:
    by_key = {each.key(): names for sense, names in readings.items() for each in sense.lemmas()}
    for use in tagged_uses():
        if use.split == "development" and all(key in by_key for key in use.senses):
            names = frozenset().union(*(by_key[key] for key in use.senses))
            yield Example(use.pair, names, shipped.SEMCOR, use.document)
    for pair, names in everyday_phrases() + everyday_sentences():
        yield Example(
            pair, names or frozenset([NONE]), shipped.EVERYDAY, str(pair.noun or pair.sentence)
        )
    for sense, names in readings.items():
        for word in map(str.lower, sense.lemma_names()):
            for text in (text for text in sense.examples() if word in text.lower()):
                if found := re.search(rf"\b{re.escape(word)}\b ?([a-z]*)", text.lower()):
                    is_noun = found[1] not in function_words() and can_be(found[1], "noun")
                    pair = Pair(word, lemma(found[1], "noun") if is_noun else None, sentence=text)
                    yield Example(pair, names, shipped.WORDNET, text)


def readings_and_examples() -> tuple[dict[Reading, bool], list[Example]]:
    """Whether each reading has a head sense, and the examples of adjectives with a choice."""
    of_senses = readings_of_senses()
    is_head: dict[Reading, bool] = defaultdict(bool)
    for sense, names in of_senses.items():
        for word in (word.lower() for word in sense.lemma_names() if "_" not in word):
            for name in names:
                is_head[word, name] |= sense.pos() == "a"
    examples = all_examples(of_senses)
    # WordNet links no attribute to *heavy traffic*, which doesn't mean that it has none. Where the
    # everyday phrases cover an adjective, they decide whether it can have none.
    everyday = [each for each in examples if each.source == shipped.EVERYDAY]
    never_none = {e.pair.adjective for e in everyday}
    never_none -= {e.pair.adjective for e in everyday if NONE in e.readings}
    examples = [e for e in examples if not (NONE in e.readings and e.pair.adjective in never_none)]
    for word in never_none:
        is_head.pop((word, NONE), None)
    readings = sorted({*is_head, *((e.pair.adjective, n) for e in examples for n in e.readings)})
    choices = Counter(adjective for adjective, _ in readings)
    examples = [each for each in examples if choices[each.pair.adjective] > 1]
    return {reading: is_head[reading] for reading in readings}, examples


def labels_of_readings(readings: Sequence[Reading]) -> dict[str, np.ndarray]:
    uses = defaultdict(list)
    for row in everyday_rows():
        uses[row.pair.adjective, row.reading].append(row.is_figurative)
    covered = {adjective for adjective, _ in uses}
    rows = read_table(HERE / "links.tsv", ["attribute", "sound", "stray"], comments=True)
    sound, stray = (
        {(word, row["attribute"]) for row in rows for word in row[column].split()}
        for column in ("sound", "stray")
    )
    stray |= {(word, "QUALITY") for word in word_list("verdicts")}

    def is_sound(word: str, name: str) -> bool:
        if name != NONE and ((word, name) in stray or word in word_list("pointing")):
            return False
        if name == NONE or (word, name) in uses or (word, name) in sound:
            return True
        return word not in covered and ("*", name) not in stray

    def is_literal(word: str, name: str) -> bool:
        return not any(uses[word, name]) if (word, name) in uses else name in PHYSICAL

    return {
        "reading_is_sound": np.array([is_sound(*each) for each in readings]),
        "reading_is_literal": np.array([is_literal(*each) for each in readings]),
        "reading_figurative": np.array(
            [2 * np.mean(uses.get(each, 0.5)) - 1 for each in readings], np.float16
        ),
    }


def gather(is_head: dict[Reading, bool], given: list[Example]) -> tuple[Knowledge, list[Example]]:
    """The knowledge, and the example of each of its rows."""
    readings = list(is_head)
    place_of = {reading: place for place, reading in enumerate(readings)}
    shown = [(place_of[e.pair.adjective, name], e) for e in given for name in e.readings]
    shown.sort(key=lambda each: each[0])
    examples = [example for _, example in shown]

    vectors = np.array([context_vector(each.pair) for each in examples])
    adjectives = np.array([each.pair.adjective for each in examples])
    parts = np.split(vectors, np.flatnonzero(adjectives[1:] != adjectives[:-1]) + 1)
    centred = np.concatenate([part - part.mean(axis=0) for part in parts])
    to_context = projection(centred, vectors, DIMENSIONS)

    repeats = Counter((place, example.group) for place, example in shown)
    attributes = sorted({name for _, name in readings})
    nouns = sorted({each.pair.noun or "" for each in examples})
    known = Knowledge(
        attributes=np.array(attributes),
        attribute_noun=np.zeros((len(attributes), len(noun_view("", False))), np.float32),
        attribute_context=np.zeros((len(attributes), DIMENSIONS), np.float32),
        attribute_contrast=np.zeros((len(attributes), DIMENSIONS), np.float32),
        reading_adjective=np.array([adjective for adjective, _ in readings]),
        reading_attribute=np.searchsorted(attributes, [name for _, name in readings]).astype("i2"),
        reading_is_head=np.array(list(is_head.values())),
        **labels_of_readings(readings),
        example_reading=np.array([place for place, _ in shown], np.int32),
        example_source=np.array([each.source for each in examples], np.int8),
        example_repeats=np.array([repeats[place, each.group] for place, each in shown], np.int16),
        example_noun=np.searchsorted(nouns, [e.pair.noun or "" for e in examples]).astype("i2"),
        example_context=rounded(vectors @ to_context),
        context_projection=to_context,
        context_mean=vectors.mean(axis=0) @ to_context,
        nouns=np.array(nouns),
    )
    for word in sorted(set(adjectives.tolist())):
        adjective = Adjective(known, word)
        for view in IN_CONTEXT:
            profiles = getattr(known, f"attribute_{view}")
            profiles[known.reading_attribute[adjective.rows]] += adjective.profile(view)
    return known, examples


def held_out_votes(adjective: Adjective, groups: np.ndarray, views: tuple[str, ...]) -> np.ndarray:
    """Each example's votes without the examples of its group, from one inverse."""
    precision = np.linalg.inv(adjective.covariance(views))
    pulls, votes = precision @ adjective.shows, adjective.shows.astype(float)
    for group in set(groups):
        own = np.flatnonzero(groups == group)
        votes[own] -= np.linalg.solve(precision[np.ix_(own, own)], pulls[own])
    return votes


def held_out_cases(
    known: Knowledge, examples: Sequence[Example], odds: dict[Pair, float]
) -> Iterator[tuple[Example, Case, Case]]:
    """Each use of SemCor and each everyday phrase, by its noun alone and then in its context."""
    for word in sorted({each.pair.adjective for each in examples}):
        adjective = Adjective(known, word)
        own = examples[adjective.examples]
        groups = np.array([each.group for each in own])
        votes = {views: held_out_votes(adjective, groups, views) for views in (BY_NOUN, IN_CONTEXT)}
        rows = {each: row for row, each in enumerate(own) if each.source != shipped.WORDNET}
        for each, row in rows.items():
            by_noun, in_context = (
                adjective.features(
                    {view: adjective.views[view][row] for view in views},
                    odds[each.pair],
                    groups != each.group,
                    votes[views][row],
                )
                for views in votes
            )
            right = np.array([name in each.readings for name in adjective.names])
            counts = by_noun["semcor_documents"]
            is_rarer = counts[right].max() < counts.max() and NONE not in each.readings
            weight = RARER_WEIGHT if is_rarer else 1
            weight = EVERYDAY_WEIGHT if each.source == shipped.EVERYDAY else weight
            yield each, Case(by_noun, right, weight), Case(in_context, right, weight)
