"""A chain on disk: one .npz file of plain arrays, so that loading it runs no code."""

from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from scipy import sparse

from phrasense.samplers.tokens import count_matrix

FORMAT = 1
_MATRIX = ("data", "indices", "indptr")
_SAMPLES = ("topics", "alpha", "beta")


def write(path: Path, header: str, counts: sparse.csr_array, samples: list[Any]) -> None:
    """`samples` are stacked topics, α and β. An earlier file survives an interrupted write."""
    arrays = {name: getattr(counts, name) for name in _MATRIX}
    arrays.update(zip(_SAMPLES, samples, strict=True))
    partial = path.with_name(f"{path.name}.partial")
    with partial.open("wb") as file:
        np.savez_compressed(file, format=FORMAT, header=header, shape=counts.shape, **arrays)
    partial.replace(path)


def read(path: Path) -> tuple[str, sparse.csr_array, list[Any]]:
    """What `write` was given."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as arrays:
            if (found := int(arrays["format"])) == FORMAT:
                parts = tuple(arrays[name] for name in _MATRIX)
                counts = count_matrix(sparse.csr_array(parts, shape=tuple(arrays["shape"])))
                return str(arrays["header"]), counts, [arrays[name] for name in _SAMPLES]
    except (BadZipFile, KeyError, ValueError) as error:
        raise ValueError(f"{path} is not a saved topic model, or is damaged") from error
    raise ValueError(f"{path} has format {found}, but this version reads {FORMAT}: upgrade")
