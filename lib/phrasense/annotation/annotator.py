"""Find every adjective and idiom in running text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypedDict

from phrasense.annotation.findings import (
    Annotated,
    AttributeFinding,
    Finding,
    IdiomFinding,
    Mark,
)
from phrasense.annotation.passages import Passage, passages_of
from phrasense.annotation.reading import passages_in_files
from phrasense.attributes.selector import AttributeSelector
from phrasense.corpus.parsing import parse_tokens
from phrasense.corpus.readers.batches import Document
from phrasense.files import StrPath
from phrasense.files.tables.records import Value
from phrasense.idioms.finding import IdiomFinder, Sentence
from phrasense.phrases.pairs import Tree, pairs_in
from phrasense.run.config.parser import Parser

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
        self._selector = AttributeSelector(directory, inventory=inventory, labels=attribute_labels)
        self.idioms = IdiomFinder(directory, phrases=phrases, lexicon=lexicon, labels=idiom_labels)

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
        return self.read_passages(passages_in_files(files, **reading))

    def read_passages(self, passages: Iterable[Passage]) -> Iterator[Annotated]:
        for batch in _in_batches(passages):
            trees = parse_tokens([passage.tokens for passage in batch], Parser())
            yield from self.read_trees(batch, trees.to_pylist())

    def read_trees(self, passages: Sequence[Passage], trees: Sequence[Tree]) -> list[Annotated]:
        """Sentences that are parsed already. No sentence's findings depend on another's."""
        marks: list[list[Mark]] = [[] for _ in passages]
        in_idioms: set[tuple[int, int]] = set()
        sentences = [
            Sentence(passage.text, passage.tokens, passage.places, tree)
            for passage, tree in zip(passages, trees, strict=True)
        ]
        for row, match, phrase, literal, meaning in self.idioms.find(sentences):
            where = _where(passages[row], match.start, match.end)
            found = IdiomFinding(**where, phrase=phrase, literal=literal, meaning=meaning)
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
