"""Stored tables: Parquet with a declared schema and a format version, written atomically."""

import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from phrasense.errors import PhrasenseError

Row = dict[str, Any]
StrPath = Path | str


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Give a temporary path that takes the place of `path` only once it is complete."""
    target = Path(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        yield partial
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


@dataclass(frozen=True)
class Artifact:
    """One kind of stored table. A change of its columns needs a new version and a migration."""

    name: str
    version: int
    description: str
    columns: Mapping[str, pa.DataType]

    @property
    def schema(self) -> pa.Schema:
        stamp = {"phrasense.artifact": self.name, "phrasense.version": str(self.version)}
        return pa.schema(self.columns, metadata=stamp)

    def table(self, data: pa.Table | Mapping[str, Any] | Iterable[Row]) -> pa.Table:
        """A table of this kind, from a table, columns or rows. A row's missing keys are null."""
        if isinstance(data, pa.Table):
            return data.select(list(self.columns)).cast(self.schema)
        if isinstance(data, Mapping):
            return pa.Table.from_pydict(dict(data), schema=self.schema)
        return pa.Table.from_pylist(list(data), schema=self.schema)

    def write(self, path: StrPath, data: pa.Table | Mapping[str, Any] | Iterable[Row]) -> None:
        with self.writer(path) as writer:
            writer.write_table(self.table(data))

    @contextmanager
    def writer(self, path: StrPath, **options: Any) -> Iterator[pq.ParquetWriter]:
        with (
            replacing(path) as partial,
            pq.ParquetWriter(partial, self.schema, compression="zstd", **options) as writer,
        ):
            yield writer

    def open(self, path: StrPath, **options: Any) -> pq.ParquetFile:
        try:
            file = pq.ParquetFile(path, **options)
        except (OSError, pa.ArrowInvalid) as error:
            raise PhrasenseError(
                f"{path} can't be read ({error}). Delete it if it is there, and run the workflow."
            ) from error
        stamp = file.schema_arrow.metadata or {}
        if stamp.get(b"phrasense.artifact") != self.name.encode():
            raise PhrasenseError(f"{path} is not a {self.name} table. Delete it and run again.")
        if int(stamp[b"phrasense.version"]) > self.version:
            raise PhrasenseError(f"{path} was written by a later phrasense. Upgrade to read it.")
        return file

    def read(self, path: StrPath, columns: Sequence[str] | None = None) -> pa.Table:
        with self.open(path) as file:
            return file.read(columns, use_threads=False)

    def rows(self, *paths: StrPath) -> list[Row]:
        return [row for path in paths for row in self.read(path).to_pylist()]
