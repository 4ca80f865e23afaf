"""A gold set's three experiments: which attributes each chooses among, and on which phrases."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, cast

from phrasense.attributes.inventory import TEN_ATTRIBUTES, canonical_name, describe, read_inventory
from phrasense.run.config.attributes import Gold
from phrasense.run.schemas.attributes import Attribute, GlossPhrase, GoldPhrase, Labelled
from phrasense.study.attributes.gold.user_tables import read_gold, read_property_subset
from phrasense.study.attributes.training import restricted

# The balanced split alone would leave Experiment 1 a few dozen phrases.
PHRASES_A_SPLIT_OF_TEN = 20


class ExperimentPlan(NamedTuple):
    attributes: list[Attribute]
    phrases: list[GoldPhrase]


def balanced_split(
    gloss_phrases: Sequence[GlossPhrase], fewest: int = 1, most: int | None = None
) -> list[GoldPhrase]:
    """Equally many phrases of each attribute for development and test, core phrases first.

    Each split takes half of the core phrases, but at least `fewest` and at most `most`. An
    attribute's only phrase goes to development. A phrase counts for its rarest attribute, so it
    is never in both splits.
    """
    frequency = Counter(name for phrase in gloss_phrases for name in phrase["attributes"])
    by_attribute = defaultdict(list)
    for phrase in sorted(gloss_phrases, key=_core_first_then_shuffled):
        by_attribute[min(phrase["attributes"], key=frequency.__getitem__)].append(phrase)
    chosen = []
    for _, phrases in sorted(by_attribute.items()):
        wanted = max(sum(phrase["core"] for phrase in phrases) // 2, fewest)
        pairs = min(wanted, most or wanted, len(phrases) // 2)
        for place, phrase in enumerate(phrases[: max(2 * pairs, 1)]):
            split = "test" if place % 2 else "development"
            chosen.append(cast(GoldPhrase, {**phrase, "split": split, "sentence": None}))
    return chosen


def _core_first_then_shuffled(phrase: GlossPhrase) -> tuple[bool, bytes]:
    words = f"{phrase['adjective']} {phrase['noun']}"
    return not phrase["core"], hashlib.sha256(words.encode()).digest()


def wordnet_experiment(
    subset: str,
    gloss_phrases: Sequence[GlossPhrase],
    wordnet: Sequence[Attribute],
    inventory: str | None,
) -> ExperimentPlan:
    size = PHRASES_A_SPLIT_OF_TEN if subset == "ten" else None
    phrases = balanced_split(gloss_phrases, fewest=size or 1, most=size)
    return _experiment(subset, phrases, wordnet, None, inventory)


def semcor_experiment(wordnet: ExperimentPlan, phrases: Sequence[GoldPhrase]) -> ExperimentPlan:
    """SemCor's test phrases, among the attributes of one of WordNet's experiments."""
    test = [phrase for phrase in phrases if phrase["split"] == "test"]
    return wordnet._replace(phrases=restricted(test, {row["name"] for row in wordnet.attributes}))


def own_experiment(
    subset: str, gold: Gold, wordnet: Sequence[Attribute], inventory: str | None
) -> ExperimentPlan:
    properties = read_property_subset(gold.subsets) if gold.subsets else None
    return _experiment(subset, read_gold(gold), wordnet, properties, inventory)


def inventory_experiment(
    inventory: str, gold: Gold | None, wordnet: Sequence[Attribute]
) -> ExperimentPlan:
    """The user's own attributes under their own names, with the phrases of a gold set if any."""
    names = read_inventory(inventory)
    as_listed = {canonical_name(name): name for name in names}
    phrases: list[GoldPhrase] = [
        phrase | {"attributes": [as_listed[name] for name in phrase["attributes"]]}
        for phrase in (read_gold(gold) if gold else [])
    ]
    return ExperimentPlan(list(_attribute_rows(names, wordnet, inventory)), phrases)


def comes_from_glosses(phrases: Sequence[Labelled], gloss_phrases: Iterable[Labelled]) -> bool:
    """Whether most of a gold set's phrases are WordNet's own examples, as HeiPLAS's are."""
    examples = {(phrase["adjective"], phrase["noun"]) for phrase in gloss_phrases}
    return 2 * sum((each["adjective"], each["noun"]) in examples for each in phrases) > len(phrases)


def _experiment(
    subset: str,
    phrases: Sequence[GoldPhrase],
    wordnet: Sequence[Attribute],
    property_names: Iterable[str] | None,
    inventory: str | None,
) -> ExperimentPlan:
    used = {name for phrase in phrases for name in phrase["attributes"]}
    properties = property_names or used & {row["name"] for row in wordnet if row["is_property"]}
    names = set({"ten": TEN_ATTRIBUTES, "all": used, "property": properties}[subset])
    attributes = list(_attribute_rows(names, wordnet, inventory))
    return ExperimentPlan(attributes, restricted(phrases, names))


def _attribute_rows(
    names: Iterable[str], wordnet: Sequence[Attribute], inventory: str | None
) -> Iterator[Attribute]:
    """WordNet's entry of the same name serves unless the user defines it."""
    entries = {row["name"]: row for row in wordnet}
    for attribute in describe(names, inventory):
        entry = entries.get(canonical_name(attribute.name))
        lent = None if attribute.definition else entry
        yield Attribute(
            name=attribute.name,
            nouns=list(attribute.nouns),
            adjectives=list(attribute.adjectives),
            synonyms=lent["synonyms"] if lent else [],
            definition=lent["definition"] if lent else attribute.definition,
            is_property=bool(entry and entry["is_property"]),
        )
