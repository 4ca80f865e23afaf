"""The formats that hold raw text: plain files, WikiExtractor's output, and files of records."""

import html
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from phrasense.errors import PhrasenseError
from phrasense.files import Document, Value
from phrasense.files.streams import MAX_LINE_CHARACTERS, blocks, lines, storable
from phrasense.files.tables import MissingHeaderError
from phrasense.files.tables.header import Record, Wanted, column_key, is_filled
from phrasense.files.tables.records import read_records
from phrasense.run.config.corpus import Reading

# Project Gutenberg's header and licence name it more often than once in so many characters.
_BOILERPLATE_REACH = 20_000
_LONGEST_PARAGRAPH = 1_000_000
_UP_TO_BLANK_LINE = re.compile(r".*\n[^\S\n]*\n", re.DOTALL)
_UP_TO_FULL_STOP = re.compile(r".*\.\r?\n", re.DOTALL)
# Markdown's code lies between two such lines, and must stay in one piece.
_FENCE = re.compile(r"^ {0,3}(?:```|~~~)", re.MULTILINE)
_WIKIEXTRACTOR_FIELDS = {"revid", "url", "title"}


def plain(path: Path, settings: Reading) -> Iterator[Document]:
    """One document, in pieces that end between paragraphs."""
    held, line, offset = "", 1, 0
    for _, block in blocks(path, settings.encoding, as_given=True):
        cut = _cut(held)
        if cut:
            yield Document(1, line, storable(held[:cut]), offset=offset)
        held, line, offset = held[cut:] + block, line + held.count("\n", 0, cut), offset + cut
    yield Document(1, line, storable(held), offset=offset)


def _cut(text: str) -> int:
    if "gutenberg" in text[-_BOILERPLATE_REACH:].lower() and len(text) < MAX_LINE_CHARACTERS:
        return 0
    end = _UP_TO_BLANK_LINE.match(text)
    if end and len(_FENCE.findall(end[0])) % 2 and len(text) < MAX_LINE_CHARACTERS:
        return 0
    if end or len(text) < _LONGEST_PARAGRAPH:
        return end.end() if end else 0
    return end.end() if (end := _UP_TO_FULL_STOP.match(text)) else len(text)


def wikiextractor(path: Path, settings: Reading) -> Iterator[Document]:
    """`<doc …>`, a title, a paragraph a line, `</doc>`. The text is what follows the title."""
    count, opened_at, offset = 0, 0, 0
    about: dict[str, Value] = {}
    title_due, name = False, None
    for number, raw in lines(path, settings.encoding):
        line = raw.strip()
        if line.startswith(("<doc ", "<doc>")):
            count, opened_at, offset, title_due = count + 1, number, 0, True
            about = {key: html.unescape(text) for key, text in re.findall(r'(\w+)="(.*?)"', line)}
            name = str(about.pop("id", "")) or None
        elif line == "</doc>":
            opened_at = 0
        elif line and not opened_at:
            yield Document(count, number, problem="text outside <doc>")
        elif line and title_due:
            title_due = False
        elif line or offset:
            yield Document(count, number, raw, name, about, offset, wrapped=False)
            offset += len(raw) + 1
    if opened_at:
        yield Document(count, opened_at, problem="the file ends inside this <doc>")


def records(kind: str, path: Path, settings: Reading) -> Iterator[Document]:
    def read(wanted: Wanted) -> Iterator[Record]:
        return read_records(path, kind, wanted, settings.encoding, settings.sheet)

    return documents_of(read, settings.text_column)


def documents_of(
    read: Callable[[Wanted], Iterator[Record]], text_column: str
) -> Iterator[Document]:
    """A document in each record's text column."""
    advice = "set --text-column (or corpus.text_column) to the column of the text"
    try:
        for number, (line, cells, problem) in enumerate(read(Wanted([text_column])), 1):
            names = {column_key(name): name for name in cells}
            column = text_column
            column = column if column in cells else names.get(column_key(column), column)
            if not problem and column not in cells:
                problem = f"no '{column}' among {', '.join(map(ascii, cells))[:200]}; {advice}"
            text = cells.pop(column, None)
            if problem or isinstance(text, list | dict):
                yield Document(number, line, problem=problem or "the text is not a string")
                continue
            name = cells.pop(names.get("id", "id"), None)
            if isinstance(name, float) and name.is_integer():  # as pandas has ids beside a gap
                name = int(name)
            yield Document(
                number,
                line,
                "" if text is None else str(text),
                str(name).strip() if is_filled(name) else None,
                {key: own.strip() if isinstance(own, str) else own for key, own in cells.items()},
                wrapped=not cells.keys() >= _WIKIEXTRACTOR_FIELDS,
                on_one_line=True,
            )
    except MissingHeaderError as error:
        raise PhrasenseError(f"{error} Or {advice}.") from error
