"""Find and read the stored shards. A shard's name is SOURCE/NUMBER."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from phrasense.corpus.arrays import as_numpy, offsets_of
from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.files.tables.records import Value
from phrasense.run.artifacts import damage_named
from phrasense.run.migrations import documents_table
from phrasense.run.schemas.corpus import DOCUMENTS, SENTENCES, SOURCE

_CONTENTS = "contents.txt"


class Origin(NamedTuple):
    """Where a sentence came from. `document` is its record's id, or else names the file."""

    file: str
    document: str
    columns: dict[str, Value]


def sentence_hashes(forms: pa.ChunkedArray | pa.Array) -> np.ndarray:
    """A hash of each sentence's tokens. Stored parses are found by it, so it must never change."""
    joined = pc.binary_join(forms, "\t").cast(pa.binary()).to_pylist()
    digests = b"".join([hashlib.blake2b(tokens, digest_size=8).digest() for tokens in joined])
    return np.frombuffer(digests, dtype="<u8")


def shard_paths(source_folder: StrPath) -> list[Path]:
    return sorted(Path(source_folder, "shards").glob("*.parquet"))


def list_contents(source_folder: Path) -> None:
    files = sorted(path.relative_to(source_folder) for path in source_folder.rglob("*.parquet"))
    (source_folder / _CONTENTS).write_text("".join(f"{file.as_posix()}\n" for file in files))


def lacks_a_file(source_folder: Path) -> bool:
    """Snakemake watches only the folder, and a deleted shard would pass for a smaller corpus."""
    listing = source_folder / _CONTENTS
    names = listing.read_text().split() if listing.is_file() else []
    return not all((source_folder / name).is_file() for name in names)


def corpus_shards(source_folders: Iterable[StrPath]) -> list[Path]:
    folders = list(source_folders)
    if shards := [path for folder in folders for path in shard_paths(folder)]:
        return shards
    files = SOURCE.rows(*(Path(folder, "source.parquet") for folder in folders))
    long = sum(file["too_long"] for file in files)
    malformed = sum(file["malformed"] for file in files)
    raise PhrasenseError(
        f"The corpus has no usable sentence: {long:,} are longer than corpus.max_sentence_tokens, "
        f"and {malformed:,} are malformed. See why with: phrasense inspect {files[0]['file']}"
    )


def origins(source_folder: StrPath, sentences: pa.Table) -> list[Origin]:
    """For sentences of one source, given their `id` and `document`."""
    files = SOURCE.read(Path(source_folder, "source.parquet"), ["file", "sentences"])
    numbers = [int(name.rpartition(":")[2]) for name in sentences["id"].to_pylist()]
    places = np.searchsorted(np.cumsum(as_numpy(files["sentences"])), numbers)
    documents = sentences["document"].to_pylist()
    named: dict[int, tuple[str, dict]] = {}
    if path := documents_table(Path(source_folder)):
        with damage_named(path), DOCUMENTS.open(path) as table:
            for batch in table.iter_batches(use_threads=False):
                own = batch.filter(pc.is_in(batch["document"], sentences["document"])).to_pylist()
                named |= {row["document"]: (row["id"], json.loads(row["columns"])) for row in own}
    return [
        Origin(file, *named.get(document, (file, {})))
        for file, document in zip(files["file"].take(places).to_pylist(), documents, strict=True)
    ]


def sentence_texts(sentences: pa.Table) -> pa.ChunkedArray:
    """Each sentence as it was written, or else as its tokens."""
    return pc.coalesce(sentences["text"], pc.binary_join(sentences["form"], " "))


def shard_name(path: StrPath) -> str:
    return f"{Path(path).parents[1].name}/{Path(path).stem}"


def duplicate_rows(shard: StrPath, duplicates: StrPath) -> np.ndarray:
    """The shard's rows that repeat a sentence from earlier in the corpus."""
    with damage_named(duplicates):
        rows = pq.read_table(
            duplicates, columns=["row"], filters=[("shard", "=", shard_name(shard))]
        )
    return as_numpy(rows["row"])


def read_shard(
    shard: StrPath, columns: Sequence[str] | None = None, duplicates: StrPath | None = None
) -> pa.Table:
    """A shard's sentences, without those that the table `duplicates` lists."""
    sentences = SENTENCES.read(shard, columns)
    if not duplicates:
        return sentences
    kept = np.ones(sentences.num_rows, dtype=bool)
    kept[duplicate_rows(shard, duplicates)] = False
    return sentences.filter(kept)


def read_rows(shard: StrPath, rows: np.ndarray, columns: Sequence[str]) -> pa.Table:
    """Some of a shard's sentences. Only the groups of rows that hold them are decoded."""
    with damage_named(shard), SENTENCES.open(shard) as file:
        about = file.metadata
        sizes = np.array([about.row_group(n).num_rows for n in range(about.num_row_groups)])
        starts = offsets_of(sizes)
        groups, own = np.unique(starts.searchsorted(rows, "right") - 1, return_inverse=True)
        table = file.read_row_groups(groups.tolist(), columns, use_threads=False)
    return table.take(rows - starts[groups][own] + offsets_of(sizes[groups])[own])


def without_duplicates(
    table: pa.Table, shard: StrPath, duplicates: StrPath | None = None
) -> pa.Table:
    """The rows of a table made from the shard whose `id` is not that of a duplicate."""
    if not duplicates:
        return table
    return table.filter(pc.is_in(table["id"], read_shard(shard, ["id"], duplicates)["id"]))
