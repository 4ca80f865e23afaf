"""Moving between Arrow's lists of tokens and flat NumPy arrays."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

Column: TypeAlias = pa.Array | pa.ChunkedArray


def as_numpy(column: Column) -> np.ndarray:
    return column.to_numpy(zero_copy_only=False)


def flat(column: Column) -> pa.Array:
    """The items of a column of lists, end to end."""
    items = pc.list_flatten(column)
    return items.combine_chunks() if isinstance(items, pa.ChunkedArray) else items


def lengths_of(column: Column) -> np.ndarray:
    return as_numpy(pc.list_value_length(column).fill_null(0))


def offsets_of(lengths: np.ndarray) -> np.ndarray:
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def lists(offsets: np.ndarray, items: pa.Array | np.ndarray) -> pa.ListArray:
    return pa.ListArray.from_arrays(pa.array(offsets, pa.int32()), items)


def groups(table: pa.Table, column: str) -> Iterator[tuple[str, pa.Table]]:
    """The runs of rows that have the same value."""
    if len(table):
        values = table[column].combine_chunks().dictionary_encode()
        starts = np.flatnonzero(np.diff(as_numpy(values.indices), prepend=-1)).tolist()
        for start, end in zip(starts, [*starts[1:], len(table)], strict=True):
            yield values[start].as_py(), table.slice(start, end - start)


class Labels:
    """A string for each token, held as codes so that a test on all tokens is one lookup."""

    def __init__(self, codes: np.ndarray, names: list[str]) -> None:
        self.codes = codes
        self.names = names

    @classmethod
    def of(cls, strings: pa.Array) -> "Labels":
        encoded = strings.dictionary_encode()
        return cls(as_numpy(encoded.indices).astype(np.intp), encoded.dictionary.to_pylist())

    def among(self, *names: str) -> np.ndarray:
        wanted = set(names)
        return np.array([name in wanted for name in self.names], dtype=bool)[self.codes]

    def mapped(self, rename: Callable[[str], str]) -> "Labels":
        code_of: dict[str, int] = {}
        recoded = [code_of.setdefault(rename(name), len(code_of)) for name in self.names]
        return Labels(np.array(recoded, dtype=np.intp)[self.codes], list(code_of))

    def assign(self, tokens: np.ndarray, name: str) -> None:
        if name not in self.names:
            self.names.append(name)
        self.codes[tokens] = self.names.index(name)

    def at(self, tokens: Iterable[int] | np.ndarray) -> list[str]:
        return [self.names[code] for code in self.codes[np.asarray(tokens, np.intp)].tolist()]

    def to_arrow(self) -> pa.Array:
        return pa.array(self.names, pa.string()).take(self.codes)
