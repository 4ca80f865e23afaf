"""Find every adjective and idiom in running text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from phrasense.annotation.findings import Annotated, Finding, Mark, Source
from phrasense.annotation.parsed import Parsed, parsed_batches
from phrasense.annotation.passages import Passage, passages_in
from phrasense.attributes.selector import AttributeSelector
from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.idioms.finding import IdiomFinder, Sentence
from phrasense.phrases.pairs import Pair, PlacedPair, pairs_in
from phrasense.phrases.uses import Use
from phrasense.run.folder import Run
from phrasense.run.schemas.annotations import AttributeFinding, IdiomFinding


class Annotator:
    """Uses the parser and models of the run in `directory`, or else those that need no corpus.

    `phrases` is a list of idioms that adds to the built-in lexicon, or without `lexicon` replaces
    it. `inventory` is a table of your own attributes. An adjective gets no attribute whose
    confidence is below `min_confidence`.

    >>> [found.text for found in Annotator().annotate("She spilled the beans over hot soup.")]
    ['spilled the beans', 'hot']
    """

    def __init__(
        self,
        directory: StrPath | None = None,
        *,
        phrases: StrPath | None = None,
        lexicon: bool = True,
        phrasal_verbs: bool = False,
        inventory: StrPath | None = None,
        attribute_labels: StrPath | None = None,
        idiom_labels: StrPath | None = None,
        min_confidence: float = 0,
    ) -> None:
        if not 0 <= min_confidence <= 1:
            raise PhrasenseError(f"The least confidence is {min_confidence}. Give 0 to 1.")
        self._min_confidence = min_confidence
        self._selector = AttributeSelector(directory, inventory=inventory, labels=attribute_labels)
        self.idioms = IdiomFinder(
            directory,
            phrases=phrases,
            lexicon=lexicon,
            phrasal_verbs=phrasal_verbs,
            labels=idiom_labels,
        )
        self.parser = Run.find(directory, "idioms").parser

    def annotate(self, text: str, document: str = "text") -> list[Finding]:
        """The findings of one document, in order."""
        passages = passages_in(text, Source(document))
        return [found for sentence in self.read_passages(passages) for found in sentence.findings]

    def annotate_files(self, files: Any, **reading: Any) -> Iterator[Finding]:
        """The findings of files, folders or globs, or of a pandas or Arrow table, as they come.

        `reading` may have `text_column`, `format` and `encoding`, as the config's `corpus` does.
        """
        return (found for each in self.sentences(files, **reading) for found in each.findings)

    def sentences(self, files: Any, **reading: Any) -> Iterator[Annotated]:
        """As `annotate_files`, but by sentence, those without findings too."""
        # The readers are slow to import, and `annotate` needs none.
        from phrasense.annotation.reading import passages_in_files

        return self.read_passages(passages_in_files(files, **reading))

    def read_passages(self, passages: Iterable[Passage]) -> Iterator[Annotated]:
        for batch in parsed_batches(passages, self.parser):
            yield from self.read_parsed(batch)

    def read_parsed(self, sentences: Sequence[Parsed]) -> list[Annotated]:
        """No sentence's findings depend on another's."""
        marks: list[list[Mark]] = [[] for _ in sentences]

        def mark(row: int, first: int, end: int, found: Finding) -> None:
            places = sentences[row].passage.places
            marks[row].append(Mark(places[first][0], places[end - 1][1], found))

        in_idioms: set[tuple[int, int]] = set()
        searched = [Sentence(each.text, each.tokens, each.places, each.tree) for each in sentences]
        for row, match, phrase, literal, meaning in self.idioms.find(searched):
            where = sentences[row].where(match.start, match.end)
            idiom = IdiomFinding(**where, phrase=phrase, literal=literal, meaning=meaning)
            mark(row, match.start, match.end, idiom)
            in_idioms.update((row, place) for place in match.places if idiom.is_idiomatic)

        placed = [(row, each) for row, one in enumerate(sentences) for each in pairs_in(one.tree)]
        # Neither *red* in *red tape* nor *new* in *New York* says anything about its noun.
        asked = {
            (row, each): _in_context(each, sentences[row])
            for row, each in placed
            if not each.in_name and (row, each.start) not in in_idioms
        }
        judged = self._selector.select_pairs(asked.values(), min_confidence=self._min_confidence)
        answers = dict(zip(asked, judged, strict=True))
        for row, each in placed:
            answer = answers.get((row, each))
            adjective = AttributeFinding(
                **sentences[row].where(each.start, each.end),
                adjective=each.pair.adjective,
                noun=each.pair.noun,
                negated=each.pair.negated,
                attribute=answer.selected[0] if answer and answer.selected else None,
                confidence=answer.confidence if answer and answer.selected else None,
                target=each.target,
                asserted=each.asserted,
                figurative=getattr(answer, "figurative", None),
            )
            mark(row, each.start, each.end, adjective)
        return [
            Annotated(
                each.passage.source,
                each.passage.text,
                sorted(own, key=lambda mark: (mark.start, -mark.end)),
                sum(token[0].isalnum() for token in each.tokens),
                each.passage.opens_paragraph,
            )
            for each, own in zip(sentences, marks, strict=True)
        ]


def _in_context(placed: PlacedPair, sentence: Parsed) -> Pair:
    use = Use(sentence.text, sentence.places[placed.start][0], sentence.places[placed.end - 1][1])
    return placed.pair._replace(sentence=sentence.text, use=use)
