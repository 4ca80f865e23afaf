"""Stored tables: Parquet with a declared schema and a format version, written atomically."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from types import UnionType
from typing import (
    Annotated,
    Any,
    Generic,
    NotRequired,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

import pyarrow as pa
import pyarrow.parquet as pq
from typing_extensions import TypeVar

from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.files.replacing import replacing
from phrasense.run.migrations import upgraded
from phrasense.run.publishing import working_path

Int32 = Annotated[int, pa.int32()]
Record = TypeVar("Record", default=Any)
_Data: TypeAlias = pa.Table | Mapping[str, Any] | Iterable[Mapping[str, Any]]
_ARROW_TYPES = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_()}


@contextmanager
def damage_named(path: StrPath) -> Iterator[None]:
    """Arrow's and NumPy's errors don't say which file they were reading."""
    try:
        yield
    except (OSError, ValueError, EOFError, pa.ArrowException) as error:
        cause = "it is missing" if isinstance(error, FileNotFoundError) else str(error).strip()
        raise PhrasenseError(
            f"{working_path(path)} can't be read ({cause:.200}). "
            "Delete it if it is there, and run the workflow."
        ) from error


def _arrow_type(hint: Any) -> pa.DataType:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return arguments[1]
    if origin in (Union, UnionType, NotRequired):  # `X | None`: every column may hold nulls
        return _arrow_type(arguments[0])
    if origin is list:
        return pa.list_(_arrow_type(arguments[0]))
    return _ARROW_TYPES.get(hint) or pa.struct(_columns(hint))


def _columns(record: type) -> dict[str, pa.DataType]:
    hints = get_type_hints(record, include_extras=True)
    return {name: _arrow_type(hint) for name, hint in hints.items()}


@dataclass(frozen=True)
class Artifact(Generic[Record]):
    """One kind of stored table. A change of its columns needs a new version and a migration."""

    name: str
    version: int
    description: str
    columns: Mapping[str, pa.DataType]

    @staticmethod
    def of(name: str, version: int, record: type[Record]) -> "Artifact[Record]":
        """The table whose rows are this TypedDict, described by its docstring."""
        return Artifact(name, version, " ".join(str(record.__doc__).split()), _columns(record))

    @property
    def schema(self) -> pa.Schema:
        stamp = {"phrasense.artifact": self.name, "phrasense.version": str(self.version)}
        return pa.schema(self.columns, metadata=stamp)

    def table(self, data: _Data) -> pa.Table:
        """A table of this kind, from a table, columns or rows. A row's missing keys are null."""
        if isinstance(data, pa.Table):
            return data.select(list(self.columns)).cast(self.schema)
        if isinstance(data, Mapping):
            return pa.Table.from_pydict(dict(data), schema=self.schema)
        return pa.Table.from_pylist(list(data), schema=self.schema)

    def write(self, path: StrPath, data: _Data) -> None:
        with self.writer(path) as writer:
            writer.write_table(self.table(data))

    @contextmanager
    def writer(self, path: StrPath, **options: Any) -> Iterator[pq.ParquetWriter]:
        with (
            replacing(path) as partial,
            pq.ParquetWriter(
                partial, self.schema, compression="zstd", write_page_checksum=True, **options
            ) as writer,
        ):
            yield writer

    def open(self, path: StrPath, **options: Any) -> pq.ParquetFile:
        with damage_named(path):
            file = pq.ParquetFile(path, page_checksum_verification=True, **options)
        stamp = file.schema_arrow.metadata or {}
        if stamp.get(b"phrasense.artifact") != self.name.encode():
            raise PhrasenseError(
                f"{working_path(path)} is not a {self.name} table. Delete it and run again."
            )
        if int(stamp[b"phrasense.version"]) > self.version:
            raise PhrasenseError(f"{path} was written by a later phrasense. Upgrade to read it.")
        return file

    def read(self, path: StrPath, columns: Sequence[str] | None = None) -> pa.Table:
        with damage_named(path), self.open(path) as file:
            table = file.read(columns, use_threads=False)
        return upgraded(table, {name: self.columns[name] for name in columns or self.columns})

    def rows(self, *paths: StrPath) -> list[Record]:
        return [row for path in paths for row in self.read(path).to_pylist()]
