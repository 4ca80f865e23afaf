"""Find the listed idioms in parsed sentences, and judge each use."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from phrasense.files import StrPath
from phrasense.idioms.lexicon import read_entries, shipped_lexicon
from phrasense.idioms.queries import Idioms
from phrasense.phrases.matching import Match, Matcher, closeness
from phrasense.phrases.pairs import Tree
from phrasense.phrases.phrase import normal_phrase
from phrasense.phrases.uses import Use


class Sentence(NamedTuple):
    """A parsed sentence, whose `tokens` stand at `places` of its `text`."""

    text: str
    tokens: list[str]
    places: Sequence[tuple[int, int]]
    tree: Tree


class FoundIdiom(NamedTuple):
    """A match in the sentence numbered `row`. `literal` is the probability that it is literal."""

    row: int
    match: Match
    phrase: str
    literal: float
    meaning: str | None


class IdiomFinder:
    """`phrases` is a user's list, which adds to the lexicon, or without `lexicon` replaces it."""

    def __init__(
        self,
        directory: StrPath | None = None,
        *,
        phrases: StrPath | None = None,
        lexicon: bool = True,
        labels: StrPath | None = None,
    ) -> None:
        own = read_entries(phrases) if phrases else []
        self.classifier = Idioms(directory, labels=labels).classifier(own)
        listed = [*(shipped_lexicon().entries if lexicon else ()), *own]
        self._entries = {normal_phrase(entry.phrase): entry for entry in listed}
        self._own = {normal_phrase(entry.phrase) for entry in own}
        self._matcher = Matcher(self._entries)

    def find(self, sentences: Sequence[Sentence]) -> Iterator[FoundIdiom]:
        matches = [
            (row, match)
            for row, each in enumerate(sentences)
            for match in self._without_overlaps(self._matcher.find(each.tokens, each.tree))
        ]
        uses = [
            Use(
                sentences[row].text,
                sentences[row].places[match.start][0],
                sentences[row].places[match.end - 1][1],
                self._entries[match.phrase.text].phrase,
                match.departures,
            )
            for row, match in matches
        ]
        chances = self.classifier.literal(uses).tolist()
        for (row, match), literal in zip(matches, chances, strict=True):
            entry = self._entries[match.phrase.text]
            meaning = entry.meaning or (self.classifier.entry(entry.phrase) or entry).meaning
            yield FoundIdiom(row, match, entry.phrase, literal, meaning)

    def _without_overlaps(self, matches: Iterable[Match]) -> Iterator[Match]:
        """Where phrases share a word, the user's own stands, or else the longest."""
        taken: set[int] = set()
        for match in sorted(
            matches, key=lambda m: (m.phrase.text not in self._own, -len(m.places), closeness(m))
        ):
            if taken.isdisjoint(match.places):
                taken.update(match.places)
                yield match
