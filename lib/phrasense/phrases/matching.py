"""The one matcher of phrases, for a corpus, a document and a sentence that a user gives."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from phrasense.english.syntax import Syntax, Tree
from phrasense.english.tokens import normal_token, token_spans
from phrasense.english.wordnet import tagged_frequencies
from phrasense.phrases import gaps
from phrasense.phrases.form import of_whole
from phrasense.phrases.phrase import Phrase, Slot, Wording, analyse
from phrasense.phrases.syntax_fit import fits
from phrasense.phrases.uses import Use

# The departure of a sentence that has the phrase's words, but not as a use of the phrase.
SCATTERED = "scattered"

_Forms = frozenset[str]
_normal = lru_cache(100_000)(normal_token)


class Match(NamedTuple):
    """A use of a phrase in `tokens[start:end]`, with the phrase's own words at `places`.

    Its `departures` from the cited form are any of determiner, modifier, number, passive,
    continued, name, quoted and loose.
    """

    phrase: Phrase
    start: int
    end: int
    places: tuple[int, ...]
    departures: tuple[str, ...]


class Located(NamedTuple):
    """A match in `sentence[start:end]`."""

    start: int
    end: int
    match: Match


class Matcher:
    """Finds any number of phrases, none of which may have a `phrase_problem`.

    Each wording is filed under its two rarest words, and tried only on sentences that have both.

    >>> [match.places for match in Matcher(["spill the beans"]).find("He spilt the beans".split())]
    [(1, 3)]
    """

    def __init__(self, phrases: Iterable[str]) -> None:
        self.phrases = list(dict.fromkeys(map(analyse, phrases)))
        self._filed: dict[_Forms, dict[_Forms, list[Phrase]]] = defaultdict(dict)
        for phrase in self.phrases:
            for wording in phrase.wordings:
                rarest = [slot.forms for slot in sorted(wording, key=_frequency)[:2]]
                self._filed[rarest[0]].setdefault(rarest[-1], []).append(phrase)
        self._keys_of: dict[str, list[_Forms]] = defaultdict(list)
        for forms in set(self._filed).union(*self._filed.values()):
            for word in forms:
                self._keys_of[word].append(forms)

    def find(
        self, tokens: Sequence[str], tree: Tree | None = None, loose: bool = False
    ) -> list[Match]:
        """The matches in one sentence, from left to right. Those of two phrases may overlap.

        A `tree` refuses some that only look right. `loose` accepts freer variants, for when the
        sentence is known to hold the phrase.
        """
        words = list(map(_normal, tokens))
        present = set(words)
        keys = {key for word in present for key in self._keys_of.get(word, ())}
        filed = (self._filed[key] for key in keys if key in self._filed)
        phrases = {phrase for own in filed for key in own.keys() & keys for phrase in own[key]}
        syntax = Syntax(tree) if tree and phrases else None
        found = []
        for phrase in phrases:
            matches = [
                match
                for order in phrase.orders
                if not any(present.isdisjoint(slot.forms) for slot in order)
                for match in _matches(phrase, order, tokens, words, loose)
                if syntax is None or fits(order, match.places, match.departures, syntax)
            ]
            taken: set[int] = set()
            for match in sorted(matches, key=closeness):
                if taken.isdisjoint(match.places):
                    taken.update(match.places)
                    found.append(match)
        return sorted(found, key=lambda match: (match.start, -match.end, match.phrase.text))

    def wordings(self) -> list[list[frozenset[str]]]:
        """For each wording, the forms of each word that a match must have, the rarest first."""
        wordings = (wording for phrase in self.phrases for wording in phrase.wordings)
        return [[slot.forms for slot in sorted(wording, key=_frequency)] for wording in wordings]


def closest(
    phrase: str, tokens: Sequence[str], tree: Tree | None = None, loose: bool = False
) -> Match | None:
    """Of one phrase's matches in a sentence, the nearest to its cited form."""
    return min(_matcher(phrase).find(tokens, tree, loose), key=closeness, default=None)


def locate(phrase: str, sentence: str) -> Located | None:
    """The closest use of a phrase in a sentence that is said to hold it."""
    tokens = token_spans(sentence)
    match = closest(phrase, [token.text for token in tokens], loose=True)
    return match and Located(tokens[match.start].start, tokens[match.end - 1].end, match)


@lru_cache(1_000)
def _matcher(phrase: str) -> Matcher:
    return Matcher([phrase])


def closeness(match: Match) -> tuple[int, int, int]:
    """Sorts the matches nearest to the cited form first, and of those the fullest."""
    own = frozenset(match.departures) - {"continued", "name", "quoted"}
    return gaps.cost(own), -len(match.places), match.places[-1] - match.places[0]


def _frequency(slot: Slot) -> float:
    counts = tagged_frequencies().values()
    return sum(own.get(slot.lemma, 0) for own in counts) if slot.is_content else np.inf


def _matches(
    phrase: Phrase, order: Wording, tokens: Sequence[str], words: list[str], loose: bool
) -> Iterator[Match]:
    """Slot by slot, only the closest path to each place is kept, so the time is linear."""
    size = sum(slot.is_content for slot in order)
    paths: dict[int, tuple[gaps.Departures, tuple[int, ...]]] = {
        place: (frozenset(), (place,)) for place, word in enumerate(words) if word in order[0].forms
    }
    for previous, slot in zip(order, order[1:], strict=False):
        reached, paths = paths, {}
        for last, (so_far, places) in sorted(reached.items()):
            for place in range(
                last + 1, min(last + 2 + len(slot.before) + gaps.MAX_GAP, len(words))
            ):
                if words[place] not in slot.forms:
                    continue
                own = gaps.in_gap(previous, slot, tuple(words[last + 1 : place]), size)
                if own is None or (gaps.LOOSE in own and not loose):
                    continue
                if place not in paths or gaps.cost(so_far | own) <= gaps.cost(paths[place][0]):
                    paths[place] = so_far | own, (*places, place)
    for departures, places in paths.values():
        whole = of_whole(order, size, tokens, words, places)
        if whole and (loose or gaps.LOOSE not in whole[1]):
            yield Match(phrase, whole[0], places[-1] + 1, places, (*sorted(departures | whole[1]),))


def find_use(phrase: str, sentence: str) -> Use | None:
    """The closest use, or else the shortest stretch with the phrase's words, which is SCATTERED."""
    if found := locate(phrase, sentence):
        return Use(sentence, found.start, found.end, phrase, found.match.departures)
    tokens = token_spans(sentence)
    words = [_normal(token.text) for token in tokens]
    stretches = (each for own in analyse(phrase).wordings for each in _stretches(own, words))
    if not (shortest := min(stretches, key=len, default=None)):
        return None
    return Use(sentence, tokens[shortest[0]].start, tokens[shortest[-1]].end, phrase, (SCATTERED,))


def _stretches(wording: Wording, words: Sequence[str]) -> Iterator[range]:
    """Those that hold its content words in any order, or two of them as one: *applecart*."""
    slots = [slot for slot in wording if slot.is_content] or wording
    slots = slots if len(slots) > 1 else wording
    latest: dict[int, int] = {}
    for place, word in enumerate(words):
        held = [number for number, slot in enumerate(slots) if word in slot.forms]
        if held:
            latest[min(held, key=lambda number: latest.get(number, -1))] = place
        for number, (slot, following) in enumerate(pairwise(slots)):
            if word.startswith(slot.cited) and word[len(slot.cited) :] in following.forms:
                latest[number] = latest[number + 1] = place
        if len(latest) == len(slots) and place in latest.values():
            yield range(min(latest.values()), place + 1)
