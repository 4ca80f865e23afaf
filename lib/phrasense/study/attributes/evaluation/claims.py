"""Hartung and Frank's claims, each as a difference in F with an interval and a verdict."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from scipy.special import stdtrit

from phrasense.run.schemas.attributes import Claim
from phrasense.study.attributes.evaluation.measures import f1
from phrasense.study.attributes.evaluation.replication import Replication
from phrasense.study.attributes.evidence.vectors import COMPOSITIONS
from phrasense.study.attributes.selection import SELECTIONS
from phrasense.study.statistics.resampling import RESAMPLES, bootstrap_totals, by_cluster, interval

LDA, LABELED, COUNTS, PATTERNS = "controlled_lda", "labeled_lda", "dependency_vsm", "pattern_vsm"
HOLDS, REVERSED, UNDECIDED, TOO_FEW = "holds", "is reversed", "is undecided", "too few phrases"
# A score on fewer phrases than this says next to nothing.
_FEWEST_PHRASES = 30
_SETTINGS = {
    "attributes": ("ten", "property", "all"),
    "selection": SELECTIONS,
    "composition": COMPOSITIONS,
}


class Term(NamedTuple):
    """`weight` times an F. `counts` are seeds by phrases by counts."""

    weight: float
    documents: Sequence[object]
    counts: np.ndarray


# A weight, and the arguments of `_term` that the claim fixes.
Part = tuple[float, dict[str, Any]]


def _less(key: str, first: Any, second: Any, **shared: Any) -> list[Part]:
    return [(1, shared | {key: first}), (-1, shared | {key: second})]


def _statements(ten: Replication) -> Iterator[tuple[str, str, list[Part]]]:
    """Each claim, how it is measured, and the parts whose sum it says is above 0."""
    for model, name in ((LDA, "C-LDA"), (LABELED, "L-LDA")):
        yield "Topic models beat counts", f"{name} less DepVSM", _less("model", model, COUNTS)
    yield (
        "They gain most on sparse phrases",
        "C-LDA's gain on sparse phrases, less that on the others",
        _less("model", LDA, COUNTS, sparse=True) + _less("model", COUNTS, LDA, sparse=False),
    )
    yield "C-LDA beats L-LDA", "C-LDA less L-LDA", _less("model", LDA, LABELED)
    # A product is zero wherever a word has no vector, which was rare in the paper's test set.
    for claim, measured, model, order in (
        ("Addition suits C-LDA", "+ less ×", LDA, ("add", "multiply")),
        ("Multiplication suits L-LDA", "× less +", LABELED, ("multiply", "add")),
    ):
        for sparse, where in ((None, ""), (False, ", where no word is sparse")):
            yield claim, measured + where, _less("composition", *order, model=model, sparse=sparse)
    for claim, model, name, order in (
        ("ESel suits topic models", LDA, "C-LDA: ESel less MPC", ("esel", "mpc")),
        ("ESel suits topic models", LABELED, "L-LDA: ESel less MPC", ("esel", "mpc")),
        ("MPC suits counts", COUNTS, "DepVSM: MPC less ESel", ("mpc", "esel")),
        ("MPC suits counts", PATTERNS, "PattVSM: MPC less ESel", ("mpc", "esel")),
    ):
        yield claim, name, _less("selection", *order, model=model)
    few = [topics for topics in ten.topics if topics < len(ten.names)]
    many = [topics for topics in ten.topics if topics > len(ten.names)]
    if few and many:
        weights = dict.fromkeys(many, 1 / len(many)) | dict.fromkeys(few, -1 / len(few))
        yield (
            "C-LDA needs more topics than attributes",
            "mean F with more, less that with fewer",
            [(w, {"model": LDA, "attributes": "ten", "topics": k}) for k, w in weights.items()],
        )
    parts = _less("attributes", "property", "all", model=LDA)
    yield "Property attributes are easier", "C-LDA: property less all", parts


def claims(experiments: Mapping[str, Replication]) -> Iterator[Claim]:
    """Each claim under every setting that it leaves open. `experiments` are by their attributes."""
    for claim, measured, parts in _statements(experiments["ten"]):
        free = [key for key in _SETTINGS if key not in parts[0][1]]
        for values in product(*(_SETTINGS[key] for key in free)):
            setting: dict[str, Any] = dict(zip(free, values, strict=True))
            terms = [_term(experiments, weight, **setting, **own) for weight, own in parts]
            scope: Any = {key: setting.get(key) or _fixed(key, parts) for key in _SETTINGS}
            papers = (setting.get("attributes", "ten"), setting.get("selection", "esel"))
            scope |= {"claim": claim, "measured": measured, "main": papers == ("ten", "esel")}
            yield judged(terms, any(own["model"] == LDA for _, own in parts)) | scope


def _fixed(key: str, parts: Sequence[Part]) -> str | None:
    """Nothing, if the claim compares two values of this setting."""
    values = {own[key] for _, own in parts}
    return values.pop() if len(values) == 1 else None


def _term(
    experiments: Mapping[str, Replication],
    weight: float,
    attributes: str,
    sparse: bool | None = None,
    **system: Any,
) -> Term:
    experiment = experiments[attributes]
    rows = slice(None) if sparse is None else experiment.sparse == sparse
    return Term(weight, experiment.documents[rows].tolist(), experiment.counts(**system)[:, rows])


def judged(terms: Sequence[Term], is_sampled: bool = False) -> Claim:
    """The interval joins two doubts: which documents were scored, and which seeds were drawn.

    Documents are resampled, for all terms alike. A few seeds give only a rough idea of their own
    spread, so the error of their mean follows Student's t.
    """
    weights = np.array([term.weight for term in terms])
    own_columns = np.eye(len(terms))[:, None, :, None]
    items = by_cluster(
        np.concatenate(
            [
                own * t.counts.mean(axis=0)[:, None]
                for own, t in zip(own_columns, terms, strict=True)
            ]
        ),
        [document for term in terms for document in term.documents],
    )
    by_seed = np.asarray(sum(term.weight * f1(term.counts.sum(axis=1)) for term in terms))
    seeds, fewest = len(by_seed), min(len(term.documents) for term in terms)
    seed_sd, resampled = None, np.zeros(RESAMPLES)
    if len(items):
        totals = bootstrap_totals(items.reshape(len(items), -1))
        resampled = f1(totals.reshape(RESAMPLES, *items.shape[1:])) @ weights
    if seeds > 1:
        seed_sd = float(by_seed.std(ddof=1))
        student = stdtrit(seeds - 1, (np.arange(RESAMPLES) + 0.5) / RESAMPLES)
        resampled += student * seed_sd / np.sqrt(seeds)
    low, high = interval(resampled)
    verdict = HOLDS if low > 0 else REVERSED if high < 0 else UNDECIDED
    return Claim(
        difference=float(f1(items.sum(axis=0)) @ weights),
        low=low,
        high=high,
        verdict=TOO_FEW if fewest < _FEWEST_PHRASES else verdict,
        phrases=fewest,
        seeds=seeds if is_sampled else None,
        seed_sd=seed_sd,
    )
