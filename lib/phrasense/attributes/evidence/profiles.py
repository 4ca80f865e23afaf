"""Sum up what the corpus says of each attribute, for the `distributional` model.

An attribute has four sets of cue words: its nouns, its synonyms, and the adjectives and the nouns
on its dependency paths. A word scores by being a cue, resembling the cues, or being coordinated
with them. No phrase's label is used.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy import sparse

from phrasense.artifacts import Row
from phrasense.attributes.evidence.spelling import relatedness
from phrasense.attributes.extraction.counts import Counts, count_matrix
from phrasense.attributes.models.distributional import word_vectors
from phrasense.words.cooccurrence import from_lists
from phrasense.words.weighting import association, unit_rows


class Weights(NamedTuple):
    resembling: float = 0
    coordinated: float = 0
    being: float = 0


_NOUN_WEIGHTS = {"names": Weights(resembling=2.5), "noun": Weights(resembling=2.5, being=0.6)}
# By whether spelling is used, the word's role, and the set of cues.
WEIGHTS: Mapping[bool, Mapping[str, Mapping[str, Weights]]] = {
    True: {
        "adjective": {
            "names": Weights(resembling=6.5, coordinated=6),
            "synonyms": Weights(resembling=1.5, coordinated=5.5),
            "adjective": Weights(resembling=1, coordinated=3.5, being=0.6),
        },
        "noun": _NOUN_WEIGHTS,
    },
    False: {
        "adjective": {
            "names": Weights(resembling=11),
            "synonyms": Weights(resembling=5),
            "adjective": Weights(resembling=1, coordinated=1, being=0.3),
        },
        "noun": _NOUN_WEIGHTS,
    },
}
# A word becomes a cue for others only if it is more surely related than a query's need be.
_CUE_LIKENESS = 0.75, 0.9
_SMALLEST_SCORE = 0.05


def profiles(
    space: pa.Table, attributes: Sequence[Row], pseudo_documents: pa.Table, spelling: bool
) -> Iterator[Row]:
    """PROFILES rows, from a WORD_SPACE table."""
    # A last row for all other attribute nouns shows, even to a short list, what chance is.
    others = set(pseudo_documents["attribute_noun"].unique().to_pylist())
    others -= {noun for attribute in attributes for noun in attribute["nouns"]}
    path_counts = count_matrix(pseudo_documents, [*attributes, {"nouns": others}], "path")
    known = space["word"].to_pylist()
    # A word too rare for a vector may still lie on a path.
    words = known + sorted({word for _, word in path_counts.words} - set(known))
    cues = _cues(words, attributes, path_counts, spelling)
    vectors = word_vectors(space["vector"])
    joined = from_lists(space["joined"], space["joined_weights"], len(words))
    joined.resize(len(words), len(words))
    for role, weights in WEIGHTS[spelling].items():
        directions = sum(
            weight.resembling * unit_rows(cues[name][:, : len(known)] @ vectors)
            for name, weight in weights.items()
        )
        coordinated = sum(
            weight.coordinated * unit_rows(cues[name]) for name, weight in weights.items()
        )
        being = sum(weight.being * cues[name] for name, weight in weights.items())
        scores = sparse.csr_array(being + coordinated @ joined.T)
        for row, attribute in enumerate(attributes):
            own = scores[[row]]
            kept = own.data >= _SMALLEST_SCORE
            yield {
                "role": role,
                "attribute": attribute["name"],
                "direction": np.asarray(directions)[row],
                "words": [words[column] for column in own.indices[kept]],
                "scores": own.data[kept].astype(np.float32),
            }


def _cues(
    words: Sequence[str], attributes: Sequence[Row], path_counts: Counts, spelling: bool
) -> dict[str, sparse.csr_array]:
    """For each set of cues a matrix, attributes by words."""
    column_of = {word: column for column, word in enumerate(words)}
    cues = {}
    for name, field in (("names", "nouns"), ("synonyms", "synonyms")):
        terms = [attribute[field] for attribute in attributes]
        # *Body weight* has no vector of its own, but its words have.
        parts = [" ".join(each).split() if name == "names" else each for each in terms]
        cues[name] = _marked(parts, column_of)
        if spelling:
            cues[name] += relatedness(words, terms, *_CUE_LIKENESS).T
    for role in ("adjective", "noun"):
        of_role = [[word] if kind == role else [] for kind, word in path_counts.words]
        cues[role] = association(path_counts.matrix @ _marked(of_role, column_of))[:-1]
    return cues


def _marked(rows: Sequence[Sequence[str]], column_of: Mapping[str, int]) -> sparse.csr_array:
    places = {(row, column_of.get(word, -1)) for row, each in enumerate(rows) for word in each}
    found = np.array([place for place in sorted(places) if place[1] >= 0], int).reshape(-1, 2)
    ones = np.ones(len(found), np.float32)
    return sparse.csr_array((ones, tuple(found.T)), shape=(len(rows), len(column_of)))
