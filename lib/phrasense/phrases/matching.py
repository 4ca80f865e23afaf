"""The one matcher of phrases, for a corpus, a document and a sentence that a user gives."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from phrasense.english.tokens import normal_token, token_spans
from phrasense.english.wordnet import tagged_frequencies
from phrasense.phrases import gaps
from phrasense.phrases.form import of_whole
from phrasense.phrases.pairs import Tree
from phrasense.phrases.phrase import Phrase, Slot, Wording, analyse
from phrasense.phrases.uses import Use
from phrasense.words.text import Text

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
        found = []
        for phrase in phrases:
            matches = [
                match
                for order in phrase.orders
                if not any(present.isdisjoint(slot.forms) for slot in order)
                for match in _matches(phrase, order, tokens, words, loose)
                if tree is None or _fits_tree(match, tree)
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

    def find_in(self, text: Text) -> Iterator[tuple[int, list[Match]]]:
        """The matches of a whole shard by sentence. Only those with a wording's words are read."""
        wanted = np.zeros(len(text.offsets) - 1, bool)
        for words in self.wordings():
            wanted[text.sentences_with(words)] = True
        for row in np.flatnonzero(wanted).tolist():
            if matches := self.find(text.words_of(row)):
                yield row, matches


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


def _fits_tree(match: Match, tree: Tree) -> bool:
    """A use in the cited form stands whatever the parser made of it, as in *side by side*."""
    heads, last = [head - 1 for head in tree["head"]], match.places[-1]
    is_varied = not {"determiner", "modifier", "number", "passive"}.isdisjoint(match.departures)
    # *Dropped his ball gown*, *in the bag shop*: the last word only modifies the next.
    if tree["relation"][last] in ("amod", "compound") and heads[last] > last:
        is_governed = tree["relation"][match.places[0]] == "case" and len(match.places) == 2
        if is_varied or (is_governed and tree["tag"][match.start - 1] != "DET"):
            return False
    # A verb and an object that stand apart must be at most two steps apart in the tree.
    left, right = match.places[0], match.places[:2][-1]
    if not is_varied or right <= left + 1:
        return True
    return heads[left] in (right, heads[right]) or left in (heads[right], heads[heads[right]])


def find_use(phrase: str, sentence: str) -> Use | None:
    found = locate(phrase, sentence)
    return found and Use(sentence, found.start, found.end, phrase, found.match.departures)
