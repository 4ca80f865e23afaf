"""Cut documents into sentences that a parser can take, keeping every token's place."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from phrasense.annotation.findings import Source
from phrasense.english.documents import placed_sentences
from phrasense.english.tokens import placed

if TYPE_CHECKING:
    from phrasense.corpus.readers.batches import Document

# A parser's time grows quickly with a sentence's length, so a longer one is read in parts.
MAX_TOKENS = 200
_PAUSES = frozenset(",;:")

Places = Sequence[tuple[int, int]]


class Passage(NamedTuple):
    """A sentence. Its `tokens` stand at `places` of its `text`, which is free of markup.

    `raw` is the same as the document has it, `offset` characters in, with tokens at `raw_places`.
    """

    source: Source
    text: str
    tokens: list[str]
    places: Places
    raw: str
    raw_places: Places
    offset: int = 0
    opens_paragraph: bool = False

    @classmethod
    def of_tokens(cls, source: Source, text: str, tokens: list[str]) -> "Passage":
        """For a stored sentence, whose place in its document is not known."""
        text, places = placed(text, tokens)
        return cls(source, text, tokens, places, text, places)


def _parts(tokens: Sequence[str]) -> Iterator[slice]:
    """A long sentence is cut at the last pause that fits."""
    start = 0
    while len(tokens) - start > MAX_TOKENS:
        ends = range(start + MAX_TOKENS, start + MAX_TOKENS // 2, -1)
        end = next((end for end in ends if tokens[end - 1] in _PAUSES), ends[0])
        yield slice(start, end)
        start = end
    yield slice(start, len(tokens))


def passages_of(document: "Document", file: str = "") -> Iterator[Passage]:
    source = Source(document.id or "", file, document.columns, document.number)
    return passages_in(document.text, source, document.offset, document.wrapped)


def passages_in(
    document: str, source: Source, offset: int = 0, wrapped: bool = True
) -> Iterator[Passage]:
    """Of a text that starts `offset` characters into its document."""
    last_end = 0
    for sentence in placed_sentences(document, wrapped=wrapped):
        words = [token.text for token in sentence.tokens]
        text, places = placed(sentence.text, words)
        for part in _parts(words):
            tokens, first = sentence.tokens[part], places[part.start][0]
            start, end = tokens[0].start, tokens[-1].end
            gap = document[last_end:start]
            yield Passage(
                source,
                text[first : places[part.stop - 1][1]],
                words[part],
                [(left - first, right - first) for left, right in places[part]],
                document[start:end],
                [(token.start - start, token.end - start) for token in tokens],
                offset + start,
                opens_paragraph=not last_end or gap.count("\n") > wrapped,
            )
            last_end = end
