"""JSON Lines and Parquet, with a document in each record's text column."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from phrasense.config.corpus import Reading
from phrasense.corpus.readers.batches import Sentence, batched, malformed, segment
from phrasense.corpus.readers.streams import lines
from phrasense.corpus.readers.text import paragraphs
from phrasense.errors import PhrasenseError
from phrasense.tables import json_object


def read_jsonl(path: Path, settings: Reading) -> Iterator[pa.Table]:
    return batched(_json_sentences(path, settings))


def read_parquet(path: Path, settings: Reading) -> Iterator[pa.Table]:
    return batched(_parquet_sentences(path, settings.text_column))


def _find_column(names: Iterable[str], wanted: str) -> str | None:
    matches = [name for name in names if name.lower() == wanted.lower()]
    return wanted if wanted in matches else next(iter(matches), None)


def _no_column(names: Iterable[str], wanted: str) -> str:
    return f"no '{wanted}' among {', '.join(names)[:200]}; set corpus.text_column"


def _document(text: Any, number: int) -> Iterator[Sentence]:
    if not isinstance(text, str):
        yield malformed(number, "the text is null or not a string")
        return
    # JSON can spell half a surrogate pair, which no encoding can store.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    for _, paragraph in paragraphs(enumerate(text.splitlines())):
        yield from segment(paragraph, number, number, wrapped=False)


def _json_sentences(path: Path, settings: Reading) -> Iterator[Sentence]:
    for number, line in lines(path, settings.encoding):
        if not line.strip():
            continue
        record = json_object(line)
        if record is None:
            yield malformed(number, "not a JSON object")
        elif column := _find_column(record, settings.text_column):
            yield from _document(record[column], number)
        else:
            yield malformed(number, _no_column(map(ascii, record), settings.text_column))


def _parquet_sentences(path: Path, text_column: str) -> Iterator[Sentence]:
    try:
        # A buffer keeps a huge row group from being read whole.
        with pq.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
            column = _find_column(file.schema_arrow.names, text_column)
            if column is None:
                raise PhrasenseError(f"{path}: {_no_column(file.schema_arrow.names, text_column)}.")
            batches = file.iter_batches(256, columns=[column], use_threads=False)
            texts = (text for batch in batches for text in batch[column].to_pylist())
            for number, text in enumerate(texts, 1):
                yield from _document(text, number)
    except (OSError, pa.ArrowException, UnicodeDecodeError) as error:
        raise PhrasenseError(
            f"{path} is not a whole Parquet file ({error}). Copy it again, or set corpus.format."
        ) from error
