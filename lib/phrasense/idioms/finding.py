"""Find the listed idioms in parsed sentences, and judge each use."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from phrasense.english.syntax import Syntax, Tree
from phrasense.files import StrPath
from phrasense.idioms.choices import classifier_for
from phrasense.idioms.lexicon import PHRASAL_VERB, read_entries, shipped_lexicon
from phrasense.idioms.meanings import meaning_of
from phrasense.idioms.phrasal_verbs import phrasal_verbs_in
from phrasense.phrases.matching import Match, Matcher, closeness
from phrasense.phrases.phrase import normal_phrase
from phrasense.phrases.uses import Use
from phrasense.run.folder import Run


class Sentence(NamedTuple):
    """A parsed sentence, whose `tokens` stand at `places` of its `text`."""

    text: str
    tokens: list[str]
    places: Sequence[tuple[int, int]]
    tree: Tree | None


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
        phrasal_verbs: bool = False,
        labels: StrPath | None = None,
    ) -> None:
        own = read_entries(phrases) if phrases else []
        self.classifier = classifier_for(Run.find(directory, "idioms"), labels, own)
        listed = [*(shipped_lexicon().entries if lexicon else ()), *own]
        self._entries = {normal_phrase(entry.phrase): entry for entry in listed}
        self._own = {normal_phrase(entry.phrase): entry for entry in own}
        self._matcher, self._phrasal_verbs = Matcher(self._entries), phrasal_verbs

    def find(self, sentences: Sequence[Sentence]) -> Iterator[FoundIdiom]:
        matches = [
            (row, match)
            for row, each in enumerate(sentences)
            for match in self._without_overlaps(self._matches(each))
        ]
        uses = [self._use(sentences[row], match) for row, match in matches]
        chances = self.classifier.literal(uses).tolist()
        for (row, match), use, literal in zip(matches, uses, chances, strict=True):
            yield FoundIdiom(row, match, use.phrase, literal, self._meaning(use, literal))

    def _matches(self, sentence: Sentence) -> Iterator[Match]:
        yield from self._matcher.find(sentence.tokens, sentence.tree)
        if self._phrasal_verbs and sentence.tree:
            yield from phrasal_verbs_in(Syntax(sentence.tree))

    def _use(self, sentence: Sentence, match: Match) -> Use:
        start, end = sentence.places[match.start][0], sentence.places[match.end - 1][1]
        entry = self._entries.get(match.phrase.text)
        phrase = entry.phrase if entry else match.phrase.text
        return Use(sentence.text, start, end, phrase, match.departures)

    def _meaning(self, use: Use, literal: float) -> str | None:
        """A user's own meaning stands."""
        own, entry = self._own.get(normal_phrase(use.phrase)), self.classifier.entry(use.phrase)
        if own and own.meaning:
            return own.meaning
        # An idiom's meanings don't apply to its literal use, but WordNet has literal ones too.
        is_meant = literal < 0.5 or bool(entry and entry.literal == PHRASAL_VERB)
        return entry and meaning_of(use, entry, self.classifier.has_encoder and is_meant)

    def _without_overlaps(self, matches: Iterable[Match]) -> Iterator[Match]:
        """Where phrases share a word, the user's own stands, or else the longest."""
        taken: set[int] = set()
        for match in sorted(
            matches, key=lambda m: (m.phrase.text not in self._own, -len(m.places), closeness(m))
        ):
            if taken.isdisjoint(match.places):
                taken.update(match.places)
                yield match
