"""The pseudo-documents of a set of attributes as a matrix, attributes by words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from phrasense.corpus.arrays import Labels, as_numpy
from phrasense.run.schemas.attributes import Attribute


class Counts(NamedTuple):
    """A word is a role and a lemma, so that the adjective *light* is not the noun."""

    matrix: sparse.csr_array
    words: list[tuple[str, str]]


def count_matrix(pseudo_documents: pa.Table, attributes: Sequence[Attribute], kind: str) -> Counts:
    """A row for each attribute, from the counts of one `kind`: path or pattern."""
    nouns = sorted({noun for attribute in attributes for noun in attribute["nouns"]})
    known = pa.array(nouns, pa.string())
    rows = pseudo_documents.filter(
        (pc.field("kind") == kind) & pc.field("attribute_noun").isin(known)
    ).sort_by([("role", "ascending"), ("word", "ascending")])
    words = Labels.of(pc.binary_join_element_wise(rows["role"], rows["word"], " ").combine_chunks())
    by_noun = sparse.csr_array(
        (
            as_numpy(rows["count"]),
            (as_numpy(pc.index_in(rows["attribute_noun"], known)), words.codes),
        ),
        shape=(len(nouns), len(words.names)),
    )
    place = {noun: index for index, noun in enumerate(nouns)}
    stands_for = sparse.lil_array((len(attributes), len(nouns)), dtype=np.int64)
    for row, attribute in enumerate(attributes):
        stands_for[row, [place[noun] for noun in attribute["nouns"]]] = 1
    pairs = [name.partition(" ")[::2] for name in words.names]
    return Counts(sparse.csr_array(stands_for.tocsr() @ by_noun), pairs)
