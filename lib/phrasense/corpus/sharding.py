"""Write a source's sentences as bounded shards, with an account of what was left out."""

import hashlib
import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from phrasense.corpus.arrays import as_numpy, lengths_of
from phrasense.corpus.readers.batches import NO_TEXT
from phrasense.corpus.readers.detection import resolve_format
from phrasense.corpus.reading import TOO_LONG, read_checked
from phrasense.corpus.shards import list_contents, sentence_hashes
from phrasense.corpus.sources import NLTK_PREFIX
from phrasense.errors import PhrasenseError
from phrasense.files.downloads import nltk_folder
from phrasense.run.config.corpus import Reading
from phrasense.run.progress import Progress
from phrasense.run.schemas.corpus import ANNOTATION, DOCUMENTS, SENTENCES, SKIPPED, SOURCE

logger = logging.getLogger(__name__)
# So many malformed sentences, outnumbering the others, mean that reading on is pointless.
_HOPELESS = 5_000
_PROBLEMS_SHOWN = 5
# A query reads only the groups of rows that hold its words.
_SENTENCES_A_GROUP = 1_000
_COUNTS = ("sentences", "tokens", "without_tree", "malformed", "too_long")
# Parquet's dictionaries pay only for the columns of tokens, and nothing uses its statistics.
_LAYOUT = {
    "use_dictionary": [f"{name}.list.element" for name in ("form", *ANNOTATION)],
    "write_statistics": False,
}


def write_source(source: str, files: Sequence[str], settings: Reading, folder: Path) -> None:
    """Fill `folder` with shards/NNNNN.parquet and the tables documents, skipped and source."""
    with (
        SKIPPED.writer(folder / "skipped.parquet") as skipped,
        DOCUMENTS.writer(folder / "documents.parquet") as documents,
    ):
        reader = _SourceReader(source, settings, skipped, documents)
        batches = (batch for file in files for batch in reader.read(file))
        pieces = _cut(batches, settings.shard_tokens)
        for shard, group in groupby(pieces, key=lambda piece: piece[0]):
            write_shard(folder / "shards" / f"{shard:05d}.parquet", (piece for _, piece in group))
    reader.check_malformed_share()
    SOURCE.write(folder / "source.parquet", reader.accounts)
    list_contents(folder)
    logger.info(reader.summary())


def write_shard(path: Path, pieces: Iterable[pa.Table]) -> None:
    with SENTENCES.writer(path, **_LAYOUT) as writer:
        for piece in pieces:
            writer.write_table(piece, _SENTENCES_A_GROUP)


def _cut(batches: Iterator[pa.Table], shard_tokens: int) -> Iterator[tuple[int, pa.Table]]:
    """Pieces of the batches, each with the number of the shard in which its sentences start."""
    tokens = 0
    for batch in batches:
        lengths = lengths_of(batch["form"])
        shards = (tokens + np.cumsum(lengths) - lengths) // shard_tokens
        tokens += int(lengths.sum())
        for shard, start, count in zip(
            *np.unique(shards, return_index=True, return_counts=True), strict=True
        ):
            yield int(shard), batch.slice(start, count)


class _SourceReader:
    """Numbers the sentences and documents of a source's files, and counts what it skips."""

    def __init__(
        self, source: str, settings: Reading, skipped: pq.ParquetWriter, documents: pq.ParquetWriter
    ) -> None:
        self.accounts: list[dict[str, str | int | None]] = []
        self._source = source
        self._settings = settings
        self._skipped_writer = skipped
        self._documents_writer = documents
        self._without_text = 0
        self._totals = dict.fromkeys(_COUNTS, 0)
        self._first_problems: list[str] = []
        self._last_document = -1
        self._progress = Progress("tokens read")

    def read(self, file: str) -> Iterator[pa.Table]:
        if file.startswith(NLTK_PREFIX):
            path, file_format, sha256 = nltk_folder(file.removeprefix(NLTK_PREFIX)), "nltk", None
        else:
            path = Path(file)
            file_format = resolve_format(path, self._settings)
            with path.open("rb") as stream:
                sha256 = hashlib.file_digest(stream, "sha256").hexdigest()
        before = dict(self._totals)
        first_document = self._last_document + 1
        for batch, skipped, documents in read_checked(path, file_format, self._settings):
            if documents.num_rows:
                self._name_documents(file, documents, first_document)
            if skipped.num_rows:
                self._skip(file, skipped)
            if batch.num_rows:
                yield self._numbered(batch, first_document)
            if self._totals["malformed"] > max(_HOPELESS, self._totals["sentences"]):
                self.check_malformed_share()
        counts = {name: total - before[name] for name, total in self._totals.items()}
        self.accounts.append(
            {"source": self._source, "file": file, "format": file_format, "sha256": sha256} | counts
        )

    def _numbered(self, batch: pa.Table, first_document: int) -> pa.Table:
        numbers = pa.array(np.arange(batch.num_rows) + self._totals["sentences"] + 1)
        documents = as_numpy(batch["document"]) + first_document
        self._last_document = max(self._last_document, int(documents[-1]))
        self._totals["sentences"] += batch.num_rows
        self._totals["tokens"] += int(lengths_of(batch["form"]).sum())
        self._totals["without_tree"] += batch["head"].null_count
        self._progress(self._totals["tokens"])
        columns = {name: batch[name] for name in batch.column_names}
        columns["id"] = pc.binary_join_element_wise(self._source, numbers.cast(pa.string()), ":")
        columns["document"] = documents
        columns["hash"] = sentence_hashes(batch["form"])
        return SENTENCES.table(columns)

    def _name_documents(self, file: str, documents: pa.Table, first_document: int) -> None:
        numbers = as_numpy(documents["document"])
        self._last_document = max(self._last_document, int(numbers[-1]) + first_document)
        names = zip(numbers, documents["text"].to_pylist(), strict=True)
        ids = [name or f"{file}:{number}" for number, name in names]
        columns = {"document": numbers + first_document, "id": ids, "columns": documents["columns"]}
        self._documents_writer.write_table(DOCUMENTS.table(columns))

    def _skip(self, file: str, skipped: pa.Table) -> None:
        named = skipped.append_column("file", pa.repeat(file, skipped.num_rows))
        self._skipped_writer.write_table(SKIPPED.table(named))
        problems = as_numpy(skipped["problem"])
        # A review that has stars and no words is no sign of a damaged file.
        malformed = skipped.filter((problems != TOO_LONG) & (problems != NO_TEXT))
        self._totals["malformed"] += malformed.num_rows
        self._totals["too_long"] += int((problems == TOO_LONG).sum())
        self._without_text += int((problems == NO_TEXT).sum())
        for row in malformed[: _PROBLEMS_SHOWN - len(self._first_problems)].to_pylist():
            self._first_problems.append(f"\n  {file}, line {row['line']}: {row['problem']}")

    def check_malformed_share(self) -> None:
        malformed = self._totals["malformed"]
        seen = malformed + self._totals["sentences"] + self._totals["too_long"]
        if malformed > self._settings.max_malformed_share * seen:
            raise PhrasenseError(
                f"{malformed:,} of {seen:,} sentences are malformed, which is over "
                f"corpus.max_malformed_share ({self._settings.max_malformed_share:g}). Mend them, "
                f"check corpus.format, or raise the share:{''.join(self._first_problems)}"
            )

    def summary(self) -> str:
        counts = "{sentences:,} sentences, {tokens:,} tokens; "
        counts += "left out {malformed:,} malformed and {too_long:,} too long"
        counts += f"; {self._without_text:,} records have no text" if self._without_text else ""
        return counts.format_map(self._totals) + "".join(self._first_problems)
