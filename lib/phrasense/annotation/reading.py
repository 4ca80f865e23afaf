"""Read the documents that a user names or hands over, and tell what had to be left out."""

import logging
import os
import pickle
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import IO, Any

from phrasense.annotation.passages import Passage, passages_of
from phrasense.corpus.documents import STANDARD_INPUT, read_documents
from phrasense.corpus.readers.batches import NO_TEXT
from phrasense.corpus.readers.raw import documents_of
from phrasense.corpus.sources import files_named
from phrasense.errors import PhrasenseError
from phrasense.files import Document
from phrasense.files.streams import storable
from phrasense.files.tables.records import IN_MEMORY, records_in_memory
from phrasense.run.config.loading import load_config

logger = logging.getLogger(__name__)
_PROBLEMS_SHOWN = 5
# Beside `text`, these mark a table of findings, even one that has been corrected since.
_COLUMNS_OF_FINDINGS = {"document", "start", "end", "sentence"}


def passages_in_files(
    inputs: Any, progress: Callable[[float], None] | None = None, **reading: str | None
) -> Iterator[Passage]:
    """The sentences of files, folders or globs, or of a pandas or Arrow table.

    `reading` has keys of the config's `corpus`. `progress` is told the share that is done.
    """
    settings = load_config({"corpus": reading}).corpus
    if hasattr(inputs, "itertuples") or hasattr(inputs, "__arrow_c_stream__"):
        rows = documents_of(partial(records_in_memory, inputs), settings.text_column)
        named = (each._replace(id=each.id or f"{IN_MEMORY}:{each.number}") for each in rows)
        return _passages({str(IN_MEMORY): named}, progress)
    is_one = isinstance(inputs, str | os.PathLike)
    entries = [os.fspath(each) for each in ([inputs] if is_one else inputs)]
    files: dict[str, str] = {}
    for entry in entries:
        for file in [entry] if entry == STANDARD_INPUT else files_named(entry):
            files.setdefault(os.path.realpath(file), str(file))
    sources = {storable(file): read_documents(file, settings) for file in files.values()}
    return _passages(sources, progress)


def _passages(
    sources: dict[str, Iterator[Document]], progress: Callable[[float], None] | None
) -> Iterator[Passage]:
    """Of several files, one that can't be read is listed and the rest go on.

    A file's documents wait on disk until all are read, so it counts whole or not at all.
    """
    failed = 0
    for index, (file, documents) in enumerate(sources.items()):
        with tempfile.TemporaryFile() as waiting:
            try:
                count, length = _set_aside(file, documents, waiting, len(sources) > 1)
            except PhrasenseError as error:
                if len(sources) == 1:
                    raise
                failed += 1
                logger.warning(f"Left out: {error}")
                continue
            waiting.seek(0)
            done = 0
            for document in (pickle.load(waiting) for _ in range(count)):
                for passage in passages_of(document, file):
                    if progress:
                        in_file = (done + passage.offset - document.offset) / length
                        progress((index + in_file) / len(sources))
                    yield passage
                done += len(document.text)
    if failed and failed == len(sources):
        raise PhrasenseError(f"None of the {failed:,} files can be read.")
    if failed:
        logger.warning(f"{failed:,} of {len(sources):,} files could not be read.")


def _set_aside(
    file: str, documents: Iterable[Document], waiting: IO[bytes], among_others: bool
) -> tuple[int, int]:
    """Store the documents that have text, and warn of the rest. Gives their number and length."""
    problems: Counter[str] = Counter()
    first_line: dict[str, int] = {}
    count = length = 0
    for document in documents:
        if among_others and document.columns.keys() >= _COLUMNS_OF_FINDINGS:
            raise PhrasenseError(f"{file} is a table of phrasense's findings.")
        if problem := _problem(document):
            problems[problem] += 1
            first_line.setdefault(problem, document.line)
        elif document.text.strip():
            pickle.dump(document, waiting)
            count, length = count + 1, length + len(document.text)
    told = [
        f"{file}, line {first_line[problem]}: {problem}" + f" ({times:,} times)" * (times > 1)
        for problem, times in problems.most_common(_PROBLEMS_SHOWN)
    ]
    if rest := sum(times for _, times in problems.most_common()[_PROBLEMS_SHOWN:]):
        told.append(f"{file}: {rest:,} more records were left out")
    if not count and problems.keys() - {NO_TEXT}:
        raise PhrasenseError("\n".join(told))
    for line in told if count or told else [f"{file} holds no text"]:
        logger.warning(line)
    return count, length


def _problem(document: Document) -> str | None:
    if document.problem:
        return f"left out: {document.problem}"
    return NO_TEXT if document.on_one_line and not document.text.strip() else None
