"""From passages to parsed sentences."""

import logging
import multiprocessing
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple, TypedDict

from phrasense.annotation.passages import Passage, Places
from phrasense.corpus.parsers.loading import is_default, trees_of
from phrasense.corpus.parsers.spacy_parser import DEFAULT_MODEL
from phrasense.english.language import are_foreign
from phrasense.english.simplifying import parse_simplified
from phrasense.english.syntax import Tree
from phrasense.files.downloads import spacy_model
from phrasense.run.config.parser import Parser
from phrasense.run.cores import usable_cores

logger = logging.getLogger(__name__)
# So many tokens are parsed and judged together, which bounds memory.
_BATCH_TOKENS = 10_000
_BATCHES_WORTH_A_WORKER = 3
# More would only wait for the main process, whose threads run the encoder.
_MOST_WORKERS = 3
_LONGEST_PARAGRAPH = 100
_DOCUMENTS_NAMED = 5
_CLOSING = re.compile(r"[.,;:!?)\]]|n't|'")


class Where(TypedDict):
    """The fields that every finding has."""

    document: str
    start: int
    end: int
    text: str
    sentence: str
    columns: Mapping[str, Any]


class Parsed(NamedTuple):
    """A sentence as models should read it: the passage's tokens stand at `places` of `text`."""

    passage: Passage
    text: str
    places: Places
    tree: Tree

    @classmethod
    def of(cls, passage: Passage, tree: Tree) -> "Parsed":
        text, places, end = "", [], None
        for token, (left, right) in zip(passage.tokens, passage.places, strict=True):
            gap = passage.text[left if end is None else end : left]
            parts_words = gap and text[-1].isalnum() and token[0].isalnum()
            if parts_words or (" " in gap and not _CLOSING.match(token)):
                text += " "
            places.append((len(text), len(text) + len(token)))
            text, end = text + token, right
        return cls(passage, text, places, tree)

    @property
    def tokens(self) -> list[str]:
        return self.passage.tokens

    def where(self, first: int, end: int) -> Where:
        """Where the user's document has the tokens from `first` up to `end`."""
        passage = self.passage
        left, right = passage.raw_places[first][0], passage.raw_places[end - 1][1]
        return Where(
            document=passage.source.document,
            start=passage.offset + left,
            end=passage.offset + right,
            text=passage.raw[left:right],
            sentence=passage.text,
            columns=passage.source.columns,
        )


def parsed_batches(
    passages: Iterable[Passage], parser: Parser | None = None
) -> Iterator[list[Parsed]]:
    """The English sentences in order, a few hundred at a time. The others are reported."""
    parser, batches = parser or Parser(), _in_batches(in_english(passages))
    parse = partial(_parse, parser=parser)
    opening = list(islice(batches, _BATCHES_WORTH_A_WORKER))
    workers = min(usable_cores() - 1, _MOST_WORKERS)
    # A worker of the user's own pool can't start others, and a large model is loaded only once.
    may_share = multiprocessing.parent_process() is None and is_default(parser)
    if len(opening) == _BATCHES_WORTH_A_WORKER and workers and may_share:
        from phrasense.annotation.workers import mapped

        spacy_model(DEFAULT_MODEL)  # Any download is shown here, and not in a worker.
        parsed = mapped(parse, chain(opening, batches), _tokens, workers)
    else:
        parsed = ((batch, parse(_tokens(batch))) for batch in chain(opening, batches))
    for batch, trees in parsed:
        yield list(map(Parsed.of, batch, trees))


def in_english(passages: Iterable[Passage]) -> Iterator[Passage]:
    """Ends with a warning that counts the sentences in other languages."""
    sentences, documents, named, last = 0, 0, [], None
    for paragraph in _paragraphs(passages):
        for passage, is_foreign in zip(paragraph, are_foreign(_tokens(paragraph)), strict=True):
            if not is_foreign:
                yield passage
                continue
            sentences += 1
            if passage.source != last:
                documents, last = documents + 1, passage.source
                named += [last.document] * (documents <= _DOCUMENTS_NAMED)
    if sentences:
        logger.warning(
            f"Not English, and so left out: {sentences:,} sentence{'s' * (sentences > 1)} in "
            f"{documents:,} document{'s' * (documents > 1)} "
            f"({', '.join(map(repr, named))}{', …' * (documents > _DOCUMENTS_NAMED)})."
        )


def _paragraphs(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    held: list[Passage] = []
    for passage in passages:
        is_new = passage.opens_paragraph or len(held) >= _LONGEST_PARAGRAPH
        if held and (is_new or passage.source != held[0].source):
            yield held
            held = []
        held.append(passage)
    if held:
        yield held


def _in_batches(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    batch, tokens = [], 0
    for passage in passages:
        batch.append(passage)
        if (tokens := tokens + len(passage.tokens)) >= _BATCH_TOKENS:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch


def _tokens(passages: Iterable[Passage]) -> list[list[str]]:
    return [passage.tokens for passage in passages]


def _parse(sentences: list[list[str]], parser: Parser) -> list[Tree]:
    return parse_simplified(sentences, lambda parts: trees_of(parts, parser))
