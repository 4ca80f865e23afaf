"""Find every adjective and idiom in running text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypedDict

from phrasense.annotation.findings import (
    Annotated,
    AttributeFinding,
    Finding,
    IdiomFinding,
    Mark,
)
from phrasense.annotation.passages import Passage, passages_in_files, passages_of
from phrasense.attributes.selector import AttributeSelector
from phrasense.corpus.documents import STANDARD_INPUT
from phrasense.corpus.parsing import parse_tokens
from phrasense.corpus.readers.batches import Document
from phrasense.corpus.sources import files_named
from phrasense.files import StrPath
from phrasense.files.tables.records import Value
from phrasense.idioms.classifier.features import Occurrence
from phrasense.idioms.lexicon import read_entries, shipped_lexicon
from phrasense.idioms.queries import Idioms
from phrasense.phrases.matching import Match, Matcher, closeness
from phrasense.phrases.pairs import Tree, pairs_in
from phrasense.phrases.phrase import normal_phrase
from phrasense.run.config.corpus import Parser
from phrasense.run.config.loading import load_config

# So many tokens are parsed and judged together, which bounds memory.
_BATCH_TOKENS = 10_000


class _Where(TypedDict):
    document: str
    start: int
    end: int
    text: str
    sentence: str
    columns: Mapping[str, Value]


class Annotator:
    """Uses the default models of the run in `directory`, or else those that need no corpus.

    `phrases` is a list of idioms that adds to the built-in lexicon, or without `lexicon` replaces
    it. `inventory` is a table of your own attributes.

    >>> [found.text for found in Annotator().annotate("She spilled the beans over hot soup.")]
    ['spilled the beans', 'hot']
    """

    def __init__(
        self,
        directory: StrPath | None = None,
        *,
        phrases: StrPath | None = None,
        lexicon: bool = True,
        inventory: StrPath | None = None,
        attribute_labels: StrPath | None = None,
        idiom_labels: StrPath | None = None,
    ) -> None:
        own = read_entries(phrases) if phrases else []
        self._selector = AttributeSelector(directory, inventory=inventory, labels=attribute_labels)
        self.classifier = Idioms(directory, labels=idiom_labels).classifier(own)
        listed = [*(shipped_lexicon().entries if lexicon else ()), *own]
        self._entries = {normal_phrase(entry.phrase): entry for entry in listed}
        self._own = {normal_phrase(entry.phrase) for entry in own}
        self._matcher = Matcher(self._entries)

    def annotate(self, text: str, document: str = "text") -> list[Finding]:
        """The findings of one document, in order."""
        passages = passages_of(Document(1, 1, text, document))
        return [found for sentence in self.read_passages(passages) for found in sentence.findings]

    def annotate_files(
        self, files: StrPath | Iterable[StrPath], **reading: str | None
    ) -> Iterator[Finding]:
        """The findings of files, folders or globs, as they are found.

        `reading` may have `text_column`, `format` and `encoding`, as the config's `corpus` does.
        """
        return (found for each in self.sentences(files, **reading) for found in each.findings)

    def sentences(
        self, files: StrPath | Iterable[StrPath], **reading: str | None
    ) -> Iterator[Annotated]:
        """As `annotate_files`, but by sentence, those without findings too."""
        entries = [str(each) for each in ([files] if isinstance(files, str | Path) else files)]
        names = [
            str(file)
            for entry in entries
            for file in ([entry] if entry == STANDARD_INPUT else files_named(entry))
        ]
        return self.read_passages(passages_in_files(names, load_config({"corpus": reading}).corpus))

    def read_passages(self, passages: Iterable[Passage]) -> Iterator[Annotated]:
        for batch in _in_batches(passages):
            trees = parse_tokens([passage.tokens for passage in batch], Parser())
            yield from self.read_trees(batch, trees.to_pylist())

    def read_trees(self, passages: Sequence[Passage], trees: Sequence[Tree]) -> list[Annotated]:
        """Sentences that are parsed already. No sentence's findings depend on another's."""
        marks: list[list[Mark]] = [[] for _ in passages]
        in_idioms: set[tuple[int, int]] = set()
        for row, match, found in self._idioms(passages, trees):
            marks[row].append(_mark(passages[row], match.start, match.end, found))
            in_idioms.update((row, place) for place in match.places if found.is_idiomatic)

        placed = [(row, each) for row, tree in enumerate(trees) for each in pairs_in(tree)]
        # Neither *red* in *red tape* nor *new* in *New York* says anything about its noun.
        asked = {
            (row, each): each.pair._replace(sentence=passages[row].text)
            for row, each in placed
            if not each.in_name and (row, each.start) not in in_idioms
        }
        answers = dict(zip(asked, self._selector.select_pairs(list(asked.values())), strict=True))
        for row, each in placed:
            answer = answers.get((row, each))
            adjective = AttributeFinding(
                **_where(passages[row], each.start, each.end),
                adjective=each.pair.adjective,
                noun=each.pair.noun,
                negated=each.pair.negated,
                attribute=answer.selected[0] if answer and answer.selected else None,
                confidence=answer.confidence if answer and answer.selected else None,
            )
            marks[row].append(_mark(passages[row], each.start, each.end, adjective))
        return [
            Annotated(
                passage.source,
                passage.text,
                sorted(own, key=lambda mark: (mark.start, -mark.end)),
                sum(token[0].isalnum() for token in passage.tokens),
                passage.opens_paragraph,
            )
            for passage, own in zip(passages, marks, strict=True)
        ]

    def _idioms(
        self, passages: Sequence[Passage], trees: Sequence[Tree]
    ) -> Iterator[tuple[int, Match, IdiomFinding]]:
        matches = [
            (row, match)
            for row, (passage, tree) in enumerate(zip(passages, trees, strict=True))
            for match in self._without_overlaps(self._matcher.find(passage.tokens, tree))
        ]
        uses = [
            Occurrence(
                self._entries[match.phrase.text].phrase,
                passages[row].text,
                passages[row].places[match.start][0],
                passages[row].places[match.end - 1][1],
                match.departures,
            )
            for row, match in matches
        ]
        chances = self.classifier.literal(uses).tolist()
        for (row, match), literal in zip(matches, chances, strict=True):
            entry = self._entries[match.phrase.text]
            meaning = entry.meaning or (self.classifier.entry(entry.phrase) or entry).meaning
            where = _where(passages[row], match.start, match.end)
            yield (
                row,
                match,
                IdiomFinding(**where, phrase=entry.phrase, literal=literal, meaning=meaning),
            )

    def _without_overlaps(self, matches: Iterable[Match]) -> Iterator[Match]:
        """Where phrases share a word, the user's own stands, or else the longest."""
        taken: set[int] = set()
        for match in sorted(
            matches, key=lambda m: (m.phrase.text not in self._own, -len(m.places), closeness(m))
        ):
            if taken.isdisjoint(match.places):
                taken.update(match.places)
                yield match


def _in_batches(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    batch, tokens = [], 0
    for passage in passages:
        batch.append(passage)
        if (tokens := tokens + len(passage.tokens)) >= _BATCH_TOKENS:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch


def _where(passage: Passage, first: int, end: int) -> _Where:
    """For the tokens from `first` up to `end`."""
    left, right = passage.raw_places[first][0], passage.raw_places[end - 1][1]
    return _Where(
        document=passage.source.document,
        start=passage.offset + left,
        end=passage.offset + right,
        text=passage.raw[left:right],
        sentence=passage.text,
        columns=passage.source.columns,
    )


def _mark(passage: Passage, first: int, end: int, finding: Finding) -> Mark:
    return Mark(passage.places[first][0], passage.places[end - 1][1], finding)
