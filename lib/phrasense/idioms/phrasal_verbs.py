"""Phrasal verbs, from WordNet and a short list, and their uses in a parsed sentence."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from phrasense.english import function_words as closed
from phrasense.english.morphology import lemma
from phrasense.english.syntax import Syntax
from phrasense.english.wordnet import lemmas
from phrasense.files.locations import RESOURCES
from phrasense.phrases.matching import Match
from phrasense.phrases.phrase import analyse

_TAILS = closed.PARTICLES | closed.PREPOSITIONS | closed.word_set("ahead forth forward past")
_ONLY_PREPOSITIONS = closed.word_set("against as at for from into like of onto to upon with")
# The most tokens between a verb and its particle.
_MAX_OBJECT = 6


@cache
def added_phrasal_verbs() -> dict[str, str]:
    """Those that WordNet lacks, with their meanings."""
    lines = (RESOURCES / "phrasal_verbs.tsv").read_text(encoding="utf-8").splitlines()[2:]
    return dict(line.split("\t") for line in lines)


@cache
def _tails_by_verb() -> dict[str, list[list[str]]]:
    """The longest come first: *put up with* before *put up*."""
    tails = defaultdict(list)
    added = (phrase.replace(" ", "_") for phrase in added_phrasal_verbs())
    for name in sorted(lemmas("verb").union(added), key=lambda name: (-name.count("_"), name)):
        verb, *tail = name.split("_")
        if tail and verb != "be" and _TAILS.issuperset(tail) and name != "have_to":
            tails[verb].append(tail)
    return dict(tails)


def is_phrasal_verb(phrase: str) -> bool:
    verb, _, tail = phrase.partition(" ")
    return tail.split() in _tails_by_verb().get(verb, ())


def phrasal_verbs_in(tree: Syntax) -> Iterator[Match]:
    for place, word in enumerate(tree.words):
        if tree.tags[place] != "VERB":
            continue
        verb = tree.lemmas[place].lower()
        verb = verb if verb in _tails_by_verb() else lemma(word, "verb")
        for tail in _tails_by_verb().get(verb, ()):
            if first := _place_of(tail, place, tree):
                end = first + len(tail)
                phrase = analyse(" ".join([verb, *tail]))
                yield Match(phrase, place, end, (place, *range(first, end)), ())
                break


def _place_of(tail: list[str], verb: int, tree: Syntax) -> int | None:
    """A preposition follows its verb at once, but a particle may follow the object."""
    for place in range(verb + 1, min(verb + 2 + _MAX_OBJECT, len(tree.words))):
        if tree.words[place : place + len(tail)] == tail:
            is_infinitive = tail[-1] == "to" and tree.tags[place + len(tail) - 1] == "PART"
            is_particle = tree.heads[place] == verb and tail[0] not in _ONLY_PREPOSITIONS
            if not is_infinitive and (place == verb + 1 or is_particle):
                return place
        if tree.tags[place] in ("PUNCT", "SCONJ") and tree.words[place] != "-":
            break
    return None
