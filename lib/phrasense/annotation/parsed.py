"""From passages to parsed sentences."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypedDict

from phrasense.annotation.passages import Passage, Places
from phrasense.corpus.parsing import parse_tokens
from phrasense.english.syntax import Tree
from phrasense.files import StrPath
from phrasense.run.config.parser import Parser
from phrasense.run.folder import Run

# So many tokens are parsed and judged together, which bounds memory.
_BATCH_TOKENS = 10_000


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
        return cls(passage, passage.text, passage.places, tree)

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


def parser_of(directory: StrPath | None) -> Parser:
    """That of the run in `directory`, or else of the current folder's run, if it has one."""
    run = Run.find(directory, "idioms")
    if not run.is_finished:
        return Parser()
    parser = run.record.parser
    if parser.model and (folder := run.folder / parser.model).is_dir():
        return parser.model_copy(update={"model": str(folder.absolute())})
    return parser


def parsed_batches(
    passages: Iterable[Passage], parser: Parser | None = None
) -> Iterator[list[Parsed]]:
    """The sentences in order, a few hundred at a time."""
    for batch in _in_batches(passages):
        trees = parse_tokens([passage.tokens for passage in batch], parser or Parser())
        yield list(map(Parsed.of, batch, trees.to_pylist()))


def _in_batches(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    batch, tokens = [], 0
    for passage in passages:
        batch.append(passage)
        if (tokens := tokens + len(passage.tokens)) >= _BATCH_TOKENS:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch
