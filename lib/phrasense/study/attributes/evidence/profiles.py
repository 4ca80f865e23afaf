"""Sum up what the corpus says of each attribute, for the `distributional` model.

An attribute has four sets of cue words: its nouns, its synonyms, and the adjectives and the nouns
on its dependency paths. A word scores by being a cue, resembling the cues, or being coordinated
with them. No phrase's label is used.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy import sparse

from phrasense.run.schemas.attributes import PROFILES, Attribute
from phrasense.study.attributes.evidence.spelling import relatedness, terms_of
from phrasense.study.attributes.extraction.counts import Counts, count_matrix
from phrasense.words.cooccurrence import from_lists
from phrasense.words.space import word_vectors
from phrasense.words.weighting import association, unit


class CueWeight(NamedTuple):
    """The log odds that a word gains by its three ways of being close to one set of cues."""

    resembling: float = 0
    coordinated: float = 0
    being: float = 0


_SMALLEST_SCORE = 0.05


def profiles(
    space: pa.Table,
    attributes: Sequence[Attribute],
    pseudo_documents: pa.Table,
    weights_by_role: Mapping[str, Mapping[str, CueWeight]],
    cue_likeness: tuple[float, float] | None,
) -> pa.Table:
    """PROFILES, from a WORD_SPACE. With `cue_likeness`, words spelt like a cue are cues too."""
    # The other attribute nouns, in an extra row, show how often a word lies on a path by chance.
    others = set(pseudo_documents["attribute_noun"].unique().to_pylist())
    others -= {noun for attribute in attributes for noun in attribute["nouns"]}
    rest = Attribute(
        name="", nouns=sorted(others), adjectives=[], synonyms=[], definition="", is_property=False
    )
    path_counts = count_matrix(pseudo_documents, [*attributes, rest], "path")
    known = space["word"].to_pylist()
    # A word too rare for a vector may still lie on a path.
    words = known + sorted({word for _, word in path_counts.words} - set(known))
    cues = _cues(words, attributes, path_counts, cue_likeness)
    vectors = word_vectors(space["vector"])
    joined = from_lists(space["joined"], space["joined_weights"], len(words))
    joined.resize(len(words), len(words))
    rows = []
    for role, weights in weights_by_role.items():
        directions = sum(
            weight.resembling * unit(cues[name][:, : len(known)] @ vectors)
            for name, weight in weights.items()
        )
        coordinated = sum(weight.coordinated * unit(cues[name]) for name, weight in weights.items())
        being = sum(weight.being * cues[name] for name, weight in weights.items())
        scores = sparse.csr_array(being + coordinated @ joined.T)
        for row, attribute in enumerate(attributes):
            own = scores[[row]]
            kept = own.data >= _SMALLEST_SCORE
            rows.append(
                {
                    "role": role,
                    "attribute": attribute["name"],
                    "direction": np.asarray(directions)[row],
                    "words": [words[column] for column in own.indices[kept]],
                    "scores": own.data[kept].astype(np.float32),
                }
            )
    return PROFILES.table(rows)


def _cues(
    words: Sequence[str],
    attributes: Sequence[Attribute],
    path_counts: Counts,
    likeness: tuple[float, float] | None,
) -> dict[str, sparse.csr_array]:
    """For each set of cues a matrix, attributes by words."""
    column_of = {word: column for column, word in enumerate(words)}
    cues = {}
    for name, terms in terms_of(attributes).items():
        # *Body weight* has no vector of its own, but its words have.
        parts = [" ".join(each).split() if name == "names" else each for each in terms]
        cues[name] = _marked(parts, column_of)
        if likeness:
            cues[name] += relatedness(words, terms, *likeness).T
    for role in ("adjective", "noun"):
        of_role = [[word] if kind == role else [] for kind, word in path_counts.words]
        cues[role] = association(path_counts.matrix @ _marked(of_role, column_of))[:-1]
    return cues


def _marked(rows: Sequence[Sequence[str]], column_of: Mapping[str, int]) -> sparse.csr_array:
    places = {(row, column_of.get(word, -1)) for row, each in enumerate(rows) for word in each}
    found = np.array([place for place in sorted(places) if place[1] >= 0], int).reshape(-1, 2)
    ones = np.ones(len(found), np.float32)
    return sparse.csr_array((ones, tuple(found.T)), shape=(len(rows), len(column_of)))
