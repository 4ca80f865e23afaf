"""Read a corpus file in any format, and mark the sentences that can't be used."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.arrays import as_numpy, flat, lengths_of, offsets_of
from phrasense.corpus.readers import bnc, conllu, nltk_prose, prose, raw, wacky
from phrasense.corpus.readers.batches import batched, segmented
from phrasense.files import Document
from phrasense.files.streams import BAD_BYTES
from phrasense.files.tables.records import SUFFIXES
from phrasense.run.config.corpus import Reading

RAW_READERS: dict[str, Callable[[Path, Reading], Iterator[Document]]] = {
    "text": raw.plain,
    "wikiextractor": raw.wikiextractor,
    "nltk": nltk_prose.documents,
    **{kind: partial(prose.read, kind) for kind in prose.EXTRACTORS},
    **{kind: partial(raw.records, kind) for kind in SUFFIXES.values()},
}
TOKEN_READERS: dict[str, Callable[[Path, Reading], Iterator[pa.Table]]] = {
    "conllu": conllu.read,
    "ukwac": wacky.read_ukwac,
    "pukwac": wacky.read_pukwac,
    "bnc": bnc.read,
}
TOO_LONG = "longer than corpus.max_sentence_tokens"


class Checked(NamedTuple):
    """A batch's usable sentences, the line and problem of the others, and its `opening` rows."""

    sentences: pa.Table
    skipped: pa.Table
    documents: pa.Table


def read_checked(path: Path, file_format: str, settings: Reading) -> Iterator[Checked]:
    if file_format in RAW_READERS:
        batches = batched(segmented(RAW_READERS[file_format](path, settings)))
    else:
        batches = TOKEN_READERS[file_format](path, settings)
    for batch in batches:
        documents = batch.filter(pc.is_valid(batch["columns"]))
        batch = batch.filter(pc.is_null(batch["columns"])) if documents.num_rows else batch
        problem = batch["problem"]
        for failed, description in (
            (lengths_of(batch["form"]) > settings.max_sentence_tokens, TOO_LONG),
            (pc.match_substring(batch["text"], "\ufffd"), BAD_BYTES),
            (_empty_tokens(batch["form"]), "a token is empty"),
            (_broken_trees(batch["head"]), "the heads don't form a tree"),
        ):
            problem = pc.coalesce(problem, pc.if_else(failed, description, None))
        usable = pc.is_null(problem)
        skipped = pa.table({"line": batch["line"], "problem": problem}).filter(pc.invert(usable))
        yield Checked(batch.filter(usable) if skipped.num_rows else batch, skipped, documents)


def _empty_tokens(forms: pa.ChunkedArray) -> np.ndarray:
    """Which sentences have one."""
    empty = np.flatnonzero(as_numpy(pc.is_in(flat(forms), pa.array(["", " "]))))
    sentences = np.searchsorted(np.cumsum(lengths_of(forms)), empty, side="right")
    return np.bincount(sentences, minlength=len(forms)) > 0


def _broken_trees(heads: pa.ChunkedArray) -> np.ndarray:
    """Which sentences have a head outside the sentence, or a cycle."""
    lengths = lengths_of(heads)
    sentence = np.repeat(np.arange(len(lengths)), lengths)
    head = as_numpy(flat(heads))
    outside = (head < 0) | (head > lengths[sentence])
    root = len(head)
    above = np.where(outside | (head == 0), root, offsets_of(lengths)[sentence] + head - 1)
    above = np.append(above, root)
    # Each round doubles the distance climbed, so only tokens under a cycle stay below the root.
    for _ in range(int(lengths.max(initial=0)).bit_length()):
        above = above[above]
    return np.bincount(sentence[outside | (above[:-1] != root)], minlength=len(lengths)) > 0
