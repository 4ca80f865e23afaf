"""Cut documents into sentences that a parser can take, keeping every token's place."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from phrasense.annotation.findings import Source
from phrasense.english.documents import placed_sentences
from phrasense.english.markdown import without_code
from phrasense.english.normalising import normal_words, straightened, with_clitics_apart
from phrasense.english.tokens import Token, placed
from phrasense.files import Document

# A parser's time grows quickly with a sentence's length, so a longer one is read in parts.
MAX_TOKENS = 200
_PAUSES = frozenset(",;:")

Places = Sequence[tuple[int, int]]


class Passage(NamedTuple):
    """A sentence. Its `tokens` are spelt as models expect, and stand for `places` of its `text`.

    `text` is free of markup. `raw` is the same as the document has it, `offset` characters in,
    with tokens at `raw_places`.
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
    def of_tokens(
        cls, source: Source, text: str, words: list[str], normalise: bool = True
    ) -> "Passage":
        """For a stored sentence. One that has a tree must keep the tokens that go with it."""
        text, places = placed(text, words)
        tokens = [Token(straightened(w), *place) for w, place in zip(words, places, strict=True)]
        if normalise:
            tokens = list(with_clitics_apart(tokens))
            kept = normal_words(tokens, straightened(text))
            tokens = [tokens[at]._replace(text=word) for at, word in kept.items()]
        places = [(token.start, token.end) for token in tokens]
        return cls(source, text, [token.text for token in tokens], places, text, places)


def _parts(tokens: Sequence[str]) -> Iterator[slice]:
    """A long sentence is cut at the last pause that fits."""
    start = 0
    while len(tokens) - start > MAX_TOKENS:
        ends = range(start + MAX_TOKENS, start + MAX_TOKENS // 2, -1)
        end = next((end for end in ends if tokens[end - 1] in _PAUSES), ends[0])
        yield slice(start, end)
        start = end
    yield slice(start, len(tokens))


def passages_of(document: Document, file: str = "") -> Iterator[Passage]:
    source = Source(document.id or "", file, document.columns, document.number)
    return passages_in(document.text, source, document.offset, document.wrapped)


def passages_in(
    document: str, source: Source, offset: int = 0, wrapped: bool = True
) -> Iterator[Passage]:
    """Of a text that starts `offset` characters into its document."""
    last_end = 0
    for text, tokens, places in placed_sentences(
        without_code(document, not offset), wrapped=wrapped
    ):
        for part in _parts([token.text for token in tokens]):
            start, end = tokens[part.start].start, tokens[part.stop - 1].end
            raw, shown, first = document[start:end], places[part], places[part.start][0]
            own = [Token(word, left - start, right - start) for word, left, right in tokens[part]]
            if not (words := normal_words(own, straightened(raw))):
                continue
            yield Passage(
                source,
                text[first : shown[-1][1]],
                list(words.values()),
                [(shown[at][0] - first, shown[at][1] - first) for at in words],
                raw,
                [own[at][1:] for at in words],
                offset + start,
                opens_paragraph=not last_end or document.count("\n", last_end, start) > wrapped,
            )
            last_end = end
