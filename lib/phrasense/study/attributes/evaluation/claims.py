"""Hartung and Frank's claims, each as a difference in F with an interval and a verdict."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from phrasense.run.schemas.attributes import Claim, GoldPhrase
from phrasense.study.attributes.evaluation.measures import PHRASES, f1
from phrasense.study.attributes.evaluation.replication import Replication
from phrasense.study.statistics.resampling import bootstrap_totals, by_cluster, interval

LDA, LABELED, COUNTS = "controlled_lda", "labeled_lda", "dependency_vsm"
TOO_FEW = "too few phrases"
# A score on fewer phrases than this says next to nothing.
_FEWEST_PHRASES = 30
_SIGNS = {"add": "+", "multiply": "×"}


class Term(NamedTuple):
    """`weight` times the F of these phrases, whose `counts` are a row each."""

    weight: float
    phrases: Sequence[GoldPhrase]
    counts: np.ndarray


def judged(claim: str, measured: str, terms: Sequence[Term]) -> Claim:
    """The claim is that the terms' sum is above 0. Documents are resampled, for all terms alike."""
    blocks = [
        np.kron(own, term.counts) for own, term in zip(np.eye(len(terms)), terms, strict=True)
    ]
    documents = [phrase.get("document") for term in terms for phrase in term.phrases]
    items = by_cluster(np.concatenate(blocks), documents)

    def total(sums: np.ndarray) -> np.ndarray:
        return f1(sums.reshape(*sums.shape[:-1], len(terms), PHRASES + 1)) @ weights

    weights = np.array([term.weight for term in terms])
    fewest = min(len(term.phrases) for term in terms)
    low, high = interval(total(bootstrap_totals(items))) if len(items) else (0.0, 0.0)
    verdict = "holds" if low > 0 else "is reversed" if high < 0 else "is undecided"
    return Claim(
        claim=claim,
        measured=measured,
        difference=float(total(items.sum(axis=0))),
        low=low,
        high=high,
        verdict=TOO_FEW if fewest < _FEWEST_PHRASES else verdict,
        phrases=fewest,
    )


def claims(experiments: Mapping[str, Replication]) -> Iterator[Claim]:
    """`experiments` are ten, property and all."""
    ten = experiments["ten"]

    def term(
        weight: float, model: str, how: str, topics: int | None = None, only: bool | None = None
    ) -> Term:
        """Of the ten attributes' phrases: all, or `only` the sparse ones or the others."""
        own = [p for p, is_so in zip(ten.phrases, ten.sparse, strict=True) if only in (None, is_so)]
        return Term(weight, own, ten.counts(model, how, topics, own))

    for how, sign in _SIGNS.items():
        terms = [term(1, LDA, how), term(-1, COUNTS, how)]
        yield judged("Topic models beat counts", f"C-LDA less DepVSM ({sign})", terms)
    for how, sign in _SIGNS.items():
        terms = [
            term(weight if only else -weight, model, how, only=only)
            for only in (True, False)
            for weight, model in ((1, LDA), (-1, COUNTS))
        ]
        measured = f"that gain on sparse phrases, less that on the others ({sign})"
        yield judged("They gain most on sparse phrases", measured, terms)
    for how, sign in _SIGNS.items():
        terms = [term(1, LDA, how), term(-1, LABELED, how)]
        yield judged("C-LDA beats L-LDA", f"C-LDA less L-LDA ({sign})", terms)
    # A product is zero wherever a word has no vector, which was rare in the paper's test set.
    for only, where in ((None, ""), (False, ", where no word is sparse")):
        terms = [term(1, LDA, "add", only=only), term(-1, LDA, "multiply", only=only)]
        yield judged("Addition suits C-LDA", f"C-LDA: + less ×{where}", terms)
        terms = [term(1, LABELED, "multiply", only=only), term(-1, LABELED, "add", only=only)]
        yield judged("Multiplication suits L-LDA", f"L-LDA: × less +{where}", terms)
    few = [topics for topics in ten.topics if topics < len(ten.names)]
    many = [topics for topics in ten.topics if topics > len(ten.names)]
    if few and many:
        terms = [term(1 / len(many), LDA, "add", topics) for topics in many]
        terms += [term(-1 / len(few), LDA, "add", topics) for topics in few]
        measured = "C-LDA (+): mean F with more topics than attributes, less that with fewer"
        yield judged("F rises with the number of topics", measured, terms)
    for how, sign in _SIGNS.items():
        terms = [
            Term(weight, experiments[name].phrases, experiments[name].counts(LDA, how))
            for weight, name in ((1, "property"), (-1, "all"))
        ]
        measured = f"C-LDA ({sign}): property attributes less all attributes"
        yield judged("Property attributes are easier", measured, terms)
