"""Read a corpus file in any format, and mark the sentences that can't be used."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.config.corpus import Reading
from phrasense.corpus.arrays import as_numpy, flat, lengths_of, offsets_of
from phrasense.corpus.readers import bnc, conllu, nltk_prose, records, text, wacky, wikiextractor

READERS: dict[str, Callable[[Path, Reading], Iterator[pa.Table]]] = {
    "text": text.read,
    "wikiextractor": wikiextractor.read,
    "conllu": conllu.read,
    "ukwac": wacky.read_ukwac,
    "pukwac": wacky.read_pukwac,
    "bnc": bnc.read,
    "jsonl": records.read_jsonl,
    "parquet": records.read_parquet,
    "nltk": nltk_prose.read,
}
TOO_LONG = "longer than corpus.max_sentence_tokens"


def read_checked(
    path: Path, file_format: str, settings: Reading
) -> Iterator[tuple[pa.Table, pa.Table]]:
    """For each batch: its usable sentences, and the line and problem of the others."""
    for batch in READERS[file_format](path, settings):
        problem = batch["problem"]
        for failed, description in (
            (lengths_of(batch["form"]) > settings.max_sentence_tokens, TOO_LONG),
            (
                pc.match_substring(batch["text"], "\ufffd"),
                "bytes that are not in the encoding; set corpus.encoding",
            ),
            (_broken_trees(batch["head"]), "the heads don't form a tree"),
        ):
            problem = pc.coalesce(problem, pc.if_else(failed, description, None))
        usable = pc.is_null(problem)
        skipped = pa.table({"line": batch["line"], "problem": problem}).filter(pc.invert(usable))
        yield (batch.filter(usable) if skipped.num_rows else batch), skipped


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
