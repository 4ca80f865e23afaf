"""WordNet's attributes, and the adjectives that lead to them.

NLTK returns relations in an order that follows the hash seed, so every result is sorted.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from nltk.corpus.reader.wordnet import Synset

from phrasense.attributes.inventory import canonical_name
from phrasense.english.wordnet import load_wordnet
from phrasense.run.schemas.attributes import AdjectiveSense, Attribute


def attribute_name(synset: Synset) -> str:
    return canonical_name(synset.lemma_names()[0])


@cache
def linked_adjectives() -> dict[Synset, list[Synset]]:
    """Adjective senses and their attributes. A satellite has those of the head it is similar to."""
    links: dict[Synset, set[Synset]] = defaultdict(set)
    for head in load_wordnet().all_synsets("a"):
        if head.pos() == "a" and head.attributes():
            for sense in (head, *head.similar_tos()):
                links[sense].update(head.attributes())
    return {sense: sorted(links[sense]) for sense in sorted(links)}


def wordnet_attributes() -> Iterator[Attribute]:
    """Without the nouns, which an experiment adds. Synsets that share a name make one attribute."""
    by_name: dict[str, list[Synset]] = defaultdict(list)
    for synset in sorted(set().union(*linked_adjectives().values())):
        by_name[attribute_name(synset)].append(synset)
    property_synset = load_wordnet().synset("property.n.02")
    for name, synsets in sorted(by_name.items()):
        lemmas = {lemma.lower().replace("_", " ") for s in synsets for lemma in s.lemma_names()}
        yield {
            "name": name,
            "nouns": [],
            "adjectives": [],
            "synonyms": sorted(lemmas - {name.lower().replace("_", " ")}),
            "definition": "; ".join(map(_definition, synsets)),
            "is_property": any(
                property_synset in path for synset in synsets for path in synset.hypernym_paths()
            ),
        }


def _definition(synset: Synset) -> str:
    """NLTK takes the examples out, but leaves their separators and their authors' names."""
    return re.split(r";\s*(?:[;-]|$)", synset.definition())[0]


def adjective_links() -> Iterator[AdjectiveSense]:
    for sense, attributes in linked_adjectives().items():
        for lemma in sense.lemmas():
            for name in sorted(set(map(attribute_name, attributes))):
                yield {
                    "adjective": lemma.name().lower().replace("_", " "),
                    "attribute": name,
                    "synset": sense.name(),
                    "sense_count": lemma.count(),
                }
