"""A run's parses, found by the hash of a sentence's tokens, wherever the sentence came from.

Snakemake doesn't manage the store, so no rerun, upgrade or failed job can discard it. It only
grows, a whole file at a time. A job reads the files of its own folder, and finds those of earlier
runs through an index, so its cost doesn't grow with the number of jobs.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import as_numpy
from phrasense.corpus.parsers.spacy_parser import DEFAULT_MODEL
from phrasense.files import StrPath
from phrasense.files.replacing import replacing
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.corpus import PARSES

_FILES_A_SEGMENT = 2_000


class ParseStore:
    """The parses of one model. `job` names the folder, two deep, that new ones go to."""

    def __init__(self, results: StrPath, settings: Parser, job: str = "other/sentences") -> None:
        name: str = settings.name
        if settings.model not in (None, DEFAULT_MODEL):
            model = Path(str(settings.model))
            digest = hashlib.sha256(str(model).encode()).hexdigest()[:8]
            name += f"-{re.sub(r'[^A-Za-z0-9_]+', '_', model.name)}-{digest}"
        self.folder = Path(results, "parses", name)
        self._own, self._index = self.folder / job, self.folder / ".index"

    def find(self, hashes: np.ndarray) -> list[pa.Table]:
        files = set(self._own.glob("*.parquet"))
        for names, numbers in self._lookups(hashes):
            files.update(self.folder / names[number] for number in np.unique(numbers[numbers >= 0]))
        tables = (PARSES.read(path) for path in sorted(files) if path.exists())
        return [table.filter(np.isin(as_numpy(table["hash"]), hashes)) for table in tables]

    def has_from_first_release(self, hashes: np.ndarray) -> np.ndarray:
        """Which of the sentences have a parse in the store's older layout.

        Those files lie one folder deep, not two, and hold whole sentences. Such a sentence is
        used whole, since cutting it to the stretch around its noun would mean parsing it again.
        """
        found = np.zeros(len(hashes), dtype=bool)
        for names, numbers in self._lookups(hashes):
            found |= np.array([name.count("/") == 1 for name in names] + [False])[numbers]
        return found

    def add(self, parses: pa.Table) -> None:
        name = hashlib.sha256(as_numpy(parses["hash"]).tobytes()).hexdigest()[:16]
        PARSES.write(self._own / f"{name}.parquet", parses)

    def update_index(self) -> None:
        """Add the files that the index lacks, as a run starts.

        The index is in segments. Each has a JSON list of files, and an array of two rows: the
        sorted hashes of their sentences, and under each hash the place of its file in that list.
        """
        indexed = {name for names, _ in self._segments() for name in names}
        stored = (path.relative_to(self.folder).as_posix() for path in self.files())
        new = sorted(set(stored) - indexed)
        for start in range(0, len(new), _FILES_A_SEGMENT):
            names = new[start : start + _FILES_A_SEGMENT]
            keys = [as_numpy(PARSES.read(self.folder / name, ["hash"])["hash"]) for name in names]
            numbers = np.repeat(np.arange(len(keys), dtype=np.uint64), list(map(len, keys)))
            entries, listing = np.stack([np.concatenate(keys), numbers]), json.dumps(names)
            segment = self._index / hashlib.sha256(listing.encode()).hexdigest()[:16]
            with replacing(segment.with_suffix(".npy")) as partial, partial.open("wb") as stream:
                np.save(stream, np.ascontiguousarray(entries[:, entries[0].argsort(kind="stable")]))
            with replacing(segment.with_suffix(".json")) as partial:
                partial.write_text(listing)

    def files(self) -> Iterator[Path]:
        return self.folder.rglob("*.parquet")

    def _segments(self) -> Iterator[tuple[list[str], Path]]:
        for listing in sorted(self._index.glob("*.json")):
            yield json.loads(listing.read_text()), listing.with_suffix(".npy")

    def _lookups(self, hashes: np.ndarray) -> Iterator[tuple[list[str], np.ndarray]]:
        """For each segment: its files, and for each hash the number of one that has it, or -1."""
        for names, path in self._segments():
            keys, numbers = np.load(path, mmap_mode="r")
            places = np.minimum(np.searchsorted(keys, hashes), len(keys) - 1)
            yield names, np.where(keys[places] == hashes, numbers[places].astype(np.int64), -1)
