"""WordNet 3.0 through NLTK: its attributes, and the adjectives that lead to them.

NLTK returns relations in an order that follows the hash seed, so every result is sorted.
"""

import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from nltk.corpus.reader.wordnet import Synset, WordNetCorpusReader

from phrasense.artifacts import Row
from phrasense.attributes.inventory import canonical_name
from phrasense.downloads import nltk_corpus
from phrasense.tables import read_text

_SENSE_KEY_ROLES = {"1": "noun", "3": "adjective", "5": "adjective"}
_FILE_STEMS = {"adjective": "adj", "noun": "noun"}


class _EnglishWordNet(WordNetCorpusReader):
    def map_wn(self, version: str = "wordnet") -> None:
        """The map to other languages' wordnets takes seconds to build, and isn't needed."""


@cache
def load_wordnet() -> WordNetCorpusReader:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return _EnglishWordNet(str(nltk_corpus("wordnet")), None)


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


def wordnet_attributes() -> Iterator[Row]:
    """ATTRIBUTES rows without their nouns. Synsets that share a name make one attribute."""
    by_name: dict[str, list[Synset]] = defaultdict(list)
    for synset in sorted(set().union(*linked_adjectives().values())):
        by_name[attribute_name(synset)].append(synset)
    property_synset = load_wordnet().synset("property.n.02")
    for name, synsets in sorted(by_name.items()):
        lemmas = {lemma.lower().replace("_", " ") for s in synsets for lemma in s.lemma_names()}
        yield {
            "name": name,
            "synonyms": sorted(lemmas - {name.lower().replace("_", " ")}),
            "definition": "; ".join(map(_definition, synsets)),
            "is_property": any(
                property_synset in path for synset in synsets for path in synset.hypernym_paths()
            ),
        }


def _definition(synset: Synset) -> str:
    """NLTK takes the examples out, but leaves their separators and their authors' names."""
    return re.split(r";\s*(?:[;-]|$)", synset.definition())[0]


def adjective_links() -> Iterator[Row]:
    for sense, attributes in linked_adjectives().items():
        for lemma in sense.lemmas():
            for name in sorted(set(map(attribute_name, attributes))):
                yield {
                    "adjective": lemma.name().lower().replace("_", " "),
                    "attribute": name,
                    "synset": sense.name(),
                    "sense_count": lemma.count(),
                }


def tagged_frequencies() -> dict[str, Counter[str]]:
    """For adjectives and for nouns: how often each word occurs in WordNet's sense-tagged texts."""
    frequency: dict[str, Counter[str]] = {role: Counter() for role in _FILE_STEMS}
    for line in read_text(nltk_corpus("wordnet") / "cntlist.rev").splitlines():
        key, _, count = line.split()
        word, _, sense = key.partition("%")
        if role := _SENSE_KEY_ROLES.get(sense[0]):
            frequency[role][word] += int(count)
    return frequency


def base_form_rows() -> Iterator[Row]:
    """BASE_FORMS rows. Of several lemmas a form takes the commonest: *older* is *old*."""
    for role, frequency in tagged_frequencies().items():
        lemmas = set(filter(str.isalpha, load_wordnet().all_lemma_names(role[0])))
        readings: dict[str, set[str]] = defaultdict(set)
        for lemma in lemmas:
            for form in (lemma, *_regular_forms(role, lemma)):
                readings[form].add(lemma)
        exceptions = read_text(nltk_corpus("wordnet") / f"{_FILE_STEMS[role]}.exc")
        for form, *bases in map(str.split, exceptions.splitlines()):
            # A word that is its own exception, such as *modest*, only looks inflected.
            readings[form] = {form} if bases == [form] else readings[form] | set(bases)
        for form, options in sorted(readings.items()):
            lemma = max(sorted(options), key=lambda each: (frequency[each], each == form))
            if lemma != form or (role == "noun" and form.endswith("s")):
                yield {"role": role, "form": form, "lemma": lemma}


def _regular_forms(role: str, lemma: str) -> list[str]:
    if role == "adjective":
        return [lemma.removesuffix("e") + ending for ending in ("er", "est")]
    if lemma.endswith("man"):
        return [lemma[:-3] + "men"]
    if re.search("[^aeiou]y$", lemma):
        return [lemma[:-1] + "ies"]
    return [lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")]
