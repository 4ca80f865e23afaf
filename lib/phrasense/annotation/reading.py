"""Read the files that a user names, and tell what had to be left out."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from phrasense.annotation.passages import Passage, passages_of
from phrasense.corpus.documents import STANDARD_INPUT, read_documents
from phrasense.corpus.readers.batches import NO_TEXT, Document
from phrasense.corpus.sources import files_named
from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.run.config.corpus import Reading
from phrasense.run.config.loading import load_config

logger = logging.getLogger(__name__)
_PROBLEMS_SHOWN = 5


def passages_in_files(
    files: StrPath | Iterable[StrPath], **reading: str | None
) -> Iterator[Passage]:
    """The sentences of files, folders or globs. `reading` has keys of the config's `corpus`."""
    entries = [str(each) for each in ([files] if isinstance(files, str | Path) else files)]
    names = [
        str(file)
        for entry in entries
        for file in ([entry] if entry == STANDARD_INPUT else files_named(entry))
    ]
    return _passages(names, load_config({"corpus": reading}).corpus)


def _passages(files: Iterable[str], settings: Reading) -> Iterator[Passage]:
    """Whatever can't be read is counted, and shown as a warning at the end of its file."""
    for file in files:
        problems: Counter[str] = Counter()
        first_line: dict[str, int] = {}
        is_read = False
        for document in read_documents(file, settings):
            if problem := _problem(document):
                problems[problem] += 1
                first_line.setdefault(problem, document.line)
            for passage in passages_of(document, file):
                is_read = True
                yield passage
        told = [
            f"{file}, line {first_line[problem]}: {problem}" + f" ({count:,} times)" * (count > 1)
            for problem, count in problems.most_common(_PROBLEMS_SHOWN)
        ]
        if rest := sum(count for _, count in problems.most_common()[_PROBLEMS_SHOWN:]):
            told.append(f"{file}: {rest:,} more records were left out")
        if not is_read and problems.keys() - {NO_TEXT}:
            raise PhrasenseError("\n".join(told))
        for line in told if is_read or told else [f"{file} holds no text"]:
            logger.warning(line)


def _problem(document: Document) -> str | None:
    if document.problem:
        return f"left out: {document.problem}"
    if "\ufffd" in document.text:
        return "bytes that are not in the encoding; save the file as UTF-8, or give --encoding"
    return NO_TEXT if document.on_one_line and not document.text.strip() else None
