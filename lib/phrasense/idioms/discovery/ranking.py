"""Rank the shortlist by what its contexts add: an idiom turns up far from its words' topics."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from phrasense.corpus.arrays import Labels, as_numpy, flat, lengths_of, offsets_of
from phrasense.idioms.discovery.citation import Citation, Excerpt, cite, core
from phrasense.idioms.discovery.weights import Weights, score
from phrasense.phrases.matching import find_use
from phrasense.phrases.phrase import phrase_problem
from phrasense.phrases.uses import Use
from phrasense.run.schemas.discovery import Discovered
from phrasense.words.context_words import ContextWords
from phrasense.words.contexts import context_weights
from phrasense.words.weighting import unit

MOST_DISCOVERIES = 2_000
# So many of the best candidates have so many of their uses judged.
_RERANKED, _JUDGED_USES = 250, 5
# Few uses say little, so each candidate's averages start from so many typical uses.
_TYPICAL_USES = 4
# Words commoner than this weigh little in a topic (Arora et al. 2017).
_COMMON_WORD = 1e-3
_USES_AT_ONCE = 20_000
_NEARLY_ALL = 0.9
# Gives the chance that each use is literal.
Literalness = Callable[[Sequence[Use]], np.ndarray]


def context_signs(uses: pa.Table, candidates: int, words: ContextWords) -> dict[str, np.ndarray]:
    """The signs that SHORTLIST_USES give for each of the shortlist's rows."""
    vectors = (words.vectors - words.frequencies @ words.vectors).astype(np.float32)
    rarity = (_COMMON_WORD / (_COMMON_WORD + words.frequencies)).astype(np.float32)
    # The last row stands for a word that has no vector, such as a preposition.
    meanings = np.vstack([unit(vectors), np.zeros_like(vectors[:1])])
    sums = np.zeros((candidates, vectors.shape[1]), np.float32)
    likeness, squares, continued = np.zeros((2, candidates)), *np.zeros((2, candidates))
    has_vector = np.zeros((2, candidates), bool)
    for start in range(0, len(uses), _USES_AT_ONCE):
        some = uses.slice(start, _USES_AT_ONCE)
        owner, offsets = as_numpy(some["candidate"]), offsets_of(lengths_of(some["words"]))
        own = _numbers(flat(some["words"]), words)[[offsets[:-1], offsets[1:] - 1],]
        near = context_weights(some["context"], len(vectors)).tocoo()
        near.data *= rarity[near.col] * (own[:, near.row] != near.col).all(axis=0)
        topics = unit(near.tocsr() @ vectors)
        cells = np.ones(len(some), np.float32), (owner, np.arange(len(some)))
        by_owner = sparse.csr_array(cells, (candidates, len(some)))
        sums += by_owner @ topics
        squares += by_owner @ (topics**2).sum(axis=1)
        likeness += (by_owner @ (meanings[own] * topics).sum(axis=2).T).T
        has_vector[:, owner] |= own >= 0
        following = pc.binary_join(pc.list_slice(some["after"], 0, 1), "").combine_chunks()
        continued += by_owner @ (_numbers(following, words) >= 0)
    owners = as_numpy(uses["candidate"])
    sizes = np.bincount(owners, minlength=candidates)
    nearer = np.where(has_vector.all(axis=0), likeness.max(axis=0), likeness.sum(axis=0))
    # The squared length of a sum of vectors holds the products of all their pairs.
    alike = ((sums**2).sum(axis=1) - squares) / np.maximum(sizes - 1, 1)
    totals = {"cohesion": nearer, "topicality": alike, "continued": continued}
    lower = np.bincount(owners, as_numpy(pc.utf8_is_lower(uses["sentence"])), candidates)
    return {"uncased": lower > _NEARLY_ALL * sizes} | {
        name: (total + _TYPICAL_USES * total.sum() / max(len(uses), 1)) / (sizes + _TYPICAL_USES)
        for name, total in totals.items()
    }


def _numbers(tokens: pa.Array, words: ContextWords) -> np.ndarray:
    labels = Labels.of(tokens)
    return words.numbers(labels.names)[labels.codes]


def citations(
    shortlist: pa.Table, uses: pa.Table, rows: Iterable[int]
) -> Iterator[tuple[int, Citation]]:
    """Those of the shortlist's rows that make a phrase, each with its citation."""
    order = pc.sort_indices(uses, [("candidate", "ascending"), ("sentence", "ascending")])
    offsets = as_numpy(uses["candidate"].take(order)).searchsorted(np.arange(len(shortlist) + 1))
    uses = uses.select(Excerpt._fields).combine_chunks()
    for row in rows:
        if own := uses.take(order[offsets[row] : offsets[row + 1]]).to_pylist():
            citation = cite([Excerpt(**use) for use in own], shortlist["verbal"][row].as_py())
            if not phrase_problem(citation.phrase):
                yield row, citation


def discoveries(
    shortlist: pa.Table, uses: pa.Table, words: ContextWords, literal: Literalness | None = None
) -> list[Discovered]:
    """The best first. None is a part of a better one, or holds one.

    With `literal`, the uses of the best are judged, and plain phrases fall behind idioms.
    """
    if not len(uses):
        return []
    scores = as_numpy(shortlist["score"]) + score(context_signs(uses, len(shortlist), words))
    found: dict[str, Discovered] = {}
    for row, cited in citations(shortlist, uses, np.argsort(-scores, kind="stable").tolist()):
        own = core(cited.phrase)
        if not any(own in other or other in own for other in found):
            kappa = None
            if literal and len(found) < _RERANKED:
                kappa = sampled_kappa(cited.phrase, cited.examples, literal)
            found[own] = Discovered(
                phrase=cited.phrase,
                frequency=round(cited.share * shortlist["count"][row].as_py()),
                score=scores[row] + (0 if kappa is None else Weights().figurative * (1 - kappa)),
                kappa=kappa,
                example=cited.examples[0],
            )
        if len(found) == MOST_DISCOVERIES:
            break
    return sorted(found.values(), key=lambda each: -each["score"])


def sampled_kappa(phrase: str, sentences: Iterable[str], literal: Literalness) -> float | None:
    """The mean chance of a literal use, in the first few sentences."""
    uses = list(islice(filter(None, (find_use(phrase, each) for each in sentences)), _JUDGED_USES))
    return float(literal(uses).mean()) if uses else None
