"""Many dependency trees as flat arrays, with an entry for each token."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import Labels, as_numpy, flat, lengths_of, lists, offsets_of
from phrasense.run.schemas.corpus import TREES

ROOT = -1


@dataclass
class Trees:
    """`head` indexes the same arrays, or is ROOT. Sentence i starts at token `offsets[i]`."""

    ids: pa.ChunkedArray
    offsets: np.ndarray
    form: Labels
    lemma: Labels
    tag: Labels
    relation: Labels
    head: np.ndarray

    @classmethod
    def from_table(cls, table: pa.Table) -> "Trees":
        lengths = lengths_of(table["form"])
        offsets = offsets_of(lengths)
        head = as_numpy(flat(table["head"]))
        head = np.where(head == 0, ROOT, np.repeat(offsets[:-1], lengths) + head - 1)
        labels = {
            name: Labels.of(flat(table[name])) for name in ("form", "lemma", "tag", "relation")
        }
        return cls(ids=table["id"], offsets=offsets, head=head, **labels)

    def to_table(self) -> pa.Table:
        head = np.where(self.head == ROOT, 0, self.head - self.offsets[self.sentence] + 1)
        tokens = {
            "form": self.form.to_arrow(),
            "lemma": self.lemma.to_arrow(),
            "tag": self.tag.to_arrow(),
            "head": head.astype(np.int16),
            "relation": self.relation.to_arrow(),
        }
        columns = {name: lists(self.offsets, items) for name, items in tokens.items()}
        return TREES.table({"id": self.ids, **columns})

    @cached_property
    def tokens(self) -> np.ndarray:
        return np.arange(len(self.head))

    @cached_property
    def sentence(self) -> np.ndarray:
        """The row of each token's sentence."""
        return np.repeat(np.arange(len(self.ids)), np.diff(self.offsets))

    @cached_property
    def lower_form(self) -> Labels:
        return self.form.mapped(str.lower)

    @cached_property
    def lower_lemma(self) -> Labels:
        return self.lemma.mapped(str.lower)

    def under(self, heads: np.ndarray) -> np.ndarray:
        """Which tokens depend on one of `heads`, a mask."""
        return heads[self.head] & (self.head != ROOT)

    def above(self, dependents: np.ndarray) -> np.ndarray:
        """Which tokens govern one of `dependents`, a mask."""
        found = np.zeros(len(self.head), dtype=bool)
        found[self.head[dependents & (self.head != ROOT)]] = True
        return found

    def beside(self, tokens: np.ndarray, distance: int, wanted: np.ndarray) -> np.ndarray:
        """For each of `tokens`, whether a `wanted` token lies `distance` on in its sentence."""
        there = np.clip(tokens + distance, 0, len(self.head) - 1)
        inside = (there == tokens + distance) & (self.sentence[there] == self.sentence[tokens])
        return inside & wanted[there]
