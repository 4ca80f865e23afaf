"""From a document's raw text to its sentences and tokens, and back to their places in it."""

import html
import re
from collections.abc import Iterator
from html.entities import html5
from typing import NamedTuple

from phrasense.english.edits import EditedText
from phrasense.english.normalising import EMOJI, straightened, with_clitics_apart
from phrasense.english.sentences import sentence_spans
from phrasense.english.tokens import Token, placed, plain_text, token_spans, tokenize

_GUTENBERG_START = (
    r"(?:\*{3} ?START OF (?:THE|THIS) PROJECT GUTENBERG(?:[^*]{0,300}\*{3}|.*)"
    r"|\*END\*? ?THE SMALL PRINT.*)"
    r"(?:\s*+(?:Produced|E-?text prepared|Transcribed) (?:by|from)(?:.*\S.*\n){1,6})?"
)
_GUTENBERG_END = r"(?:\*{3} ?END OF|^End of) (?:THE |THIS )?PROJECT GUTENBERG"
# From the start to the first book, from each book to the next, and from the last to the end.
_GUTENBERG = re.compile(
    rf"\A(?s:.{{0,30000}}?){_GUTENBERG_START}|{_GUTENBERG_END}(?s:.*?)(?:{_GUTENBERG_START}|\Z)",
    re.IGNORECASE | re.MULTILINE,
)
_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7};|#[xX][\da-fA-F]{1,6};|\w{2,31};)")
_HIDDEN = re.compile(
    r"<!--(?:(?!<!--).)*?-->|<(script|style|ref)\b[^<>]*(?<!/)>(?:(?!<\1).)*?</\1>", re.I | re.S
)
_TAG = re.compile(
    r"""<(/?)([a-z][\w:-]*+)
    ((?:\s++[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++)[^<>]*+)?\s*+/?)>""",
    re.IGNORECASE | re.VERBOSE,
)
_BLOCK_TAG = re.compile(
    r"p|div|h[1-6r]|[uod]l|li|d[dt]|t[rdh]|table|tbody|thead|blockquote|pre|center|section|article"
    r"|html|head|title|body|header|footer|figure|figcaption|caption|gallery|poem"
)
_INLINE_TAG = re.compile(
    r"[abisu]|em|strong|span|font|su[bp]|small|big|code|tt|cite|mark|del|ins|abbr|wbr|ref|nowiki"
    r"|math|(?:no|only)include|includeonly"
)
_WIKI_SWITCH = re.compile(
    r"__(?:NO|FORCE)?(?:TOC|INDEX|(?:EDIT|NEW)SECTION(?:LINK)?|GALLERY|DISAMBIG|HIDDENCAT)__"
)
_STARRED = re.compile(r"(\*(?<![\w*]\*)\*{0,2})(?=\w)([^*\n]{1,300}(?<=\S))\1(?![\w*])")
_EMOJI = re.compile(f"(?: ?{EMOJI})++")
_STAR_MARK = "\u2060"
_MAY_HAVE_MARKUP = re.compile(r"[<&*_\r\x0b\x0c\x85\u2028\u2029]")
_LINE_END = re.compile(r"[\r\x0b\x0c\x85\u2028\u2029](?!\n)")


class PlacedSentence(NamedTuple):
    """The tokens' own places count characters of the document as it was given, and `places`
    those of `text`."""

    text: str
    tokens: list[Token]
    places: list[tuple[int, int]]


def placed_sentences(document: str, *, wrapped: bool = True) -> Iterator[PlacedSentence]:
    """As `split_sentences`, but no emoji or kind of quotation mark moves a sentence's end."""
    prose = _prose(document)
    straight, last_end = straightened(prose.text), 0
    bare = straight if straight.isascii() else _EMOJI.sub(lambda it: " " * len(it[0]), straight)
    for start, end in sentence_spans(bare, wrapped=wrapped):
        start -= len(straight[last_end:start].lstrip())
        end = last_end = emoji.end() if (emoji := _EMOJI.match(straight, end)) else end
        tokens = [
            Token(token.text, *prose.original(start + token.start, start + token.end))
            for token in with_clitics_apart(token_spans(straight[start:end]))
        ]
        if tokens:
            text = plain_text(prose.text[start:end])
            plain, places = placed(straightened(text), [token.text for token in tokens])
            yield PlacedSentence(text if plain == straightened(text) else plain, tokens, places)


def split_sentences(document: str, *, wrapped: bool = True) -> Iterator[tuple[int, str, list[str]]]:
    """Each sentence's start in the document, its text without markup, and its tokens."""
    prose = _prose(document)
    for start, end in sentence_spans(prose.text, wrapped=wrapped):
        if text := plain_text(prose.text[start:end]):
            yield prose.original(start, end)[0], text, tokenize(text)


def _prose(document: str) -> EditedText:
    """The document without its markup, and without Project Gutenberg's header and licence."""
    prose = EditedText(document)
    if not _MAY_HAVE_MARKUP.search(document) and "Gutenberg" not in document:
        return prose
    prose.replace(_LINE_END, "\n")
    if "GUTENBERG" in document or "Project Gutenberg" in document or "*END*" in document:
        prose.replace(_GUTENBERG, "\n\n")
    # Entities come first, because WikiExtractor escapes the tags that it leaves in.
    prose.replace(_ENTITY, _character).replace(_HIDDEN, "").replace(_TAG, _spacing)
    if "*" in document:
        # An invisible character of the same length stands in for each star of *emphasis*.
        prose.text = _STARRED.sub(lambda text: text[0].replace("*", _STAR_MARK), prose.text)
    return prose.replace(_WIKI_SWITCH, "")


def _character(entity: re.Match[str]) -> str:
    name = entity[1]
    return html.unescape(f"&{name}") if name[0] == "#" else html5.get(name, entity[0])


def _spacing(tag: re.Match[str]) -> str:
    """What a tag leaves behind. An unknown word in angle brackets is text, such as <Enter>."""
    name = tag[2].lower()
    if name == "br":
        return "\n"
    if _BLOCK_TAG.fullmatch(name):
        return "\n\n"
    return "" if tag[1] or tag[3].strip() or _INLINE_TAG.fullmatch(name) else tag[0]
