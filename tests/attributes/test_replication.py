"""The verdicts on the paper's claims, and the test set matched to its own."""

import random
from collections import Counter

import numpy as np
import pytest
from scipy import stats

from phrasense.run.schemas.attributes import VECTORS
from phrasense.study.attributes.evaluation.claims import TOO_FEW, Term, claims, judged
from phrasense.study.attributes.evaluation.matched import matched_metrics, matched_phrases
from phrasense.study.attributes.evaluation.replication import Replication

NAMES = ["A", "B", "C", "D"]


def phrase(number, attribute="A", document=None):
    words = {"adjective": f"a{number}", "noun": f"n{number}"}
    return words | {"attributes": [attribute], "document": document or f"d{number}"}


def term(weight, *seeds, documents=None):
    counts = [[[right, 1, 1, 0, 0, 1, 1] for right in rights] for rights in seeds]
    return Term(weight, documents or range(len(seeds[0])), np.array(counts, float))


def test_a_verdict_follows_the_interval_over_documents():
    better, worse = [1] * 30 + [0] * 10, [1] * 10 + [0] * 30
    found = judged([term(1, better), term(-1, worse)])
    assert (found["verdict"], found["difference"]) == ("holds", pytest.approx(0.5))
    assert judged([term(-1, better), term(1, worse)])["verdict"] == "is reversed"
    four = [f"d{n // 10}" for n in range(40)]
    clustered = [term(1, better, documents=four), term(-1, worse, documents=four)]
    assert judged(clustered)["verdict"] == "is undecided"
    assert judged([term(1, [1] * 5), term(-1, [0] * 5)])["verdict"] == TOO_FEW


def test_seeds_that_disagree_widen_the_interval_as_students_t_does():
    """Every document is alike, so the seeds are the only doubt."""
    shares, documents = [0.4, 0.6, 0.8], [n // 10 for n in range(400)]
    seeds = [[n % 10 < 10 * share for n in range(400)] for share in shares]
    half = term(-1, [n % 2 for n in range(400)], documents=documents)
    found = judged([term(1, *seeds, documents=documents), half])
    expected = stats.ttest_1samp(np.subtract(shares, 0.5), 0).confidence_interval()
    assert (found["low"], found["high"]) == pytest.approx(expected, abs=0.01)
    assert found["verdict"] == "is undecided"
    assert judged([term(1, *[seeds[1]] * 3, documents=documents), half])["verdict"] == "holds"


def replication(attested):
    """C-LDA knows every word's attribute, and the other models only the first `attested` words'."""
    phrases = [phrase(n, NAMES[n % 4]) for n in range(200)]

    def vectors(number):
        return VECTORS.table(
            {"role": role, "word": each[role], "vector": np.eye(4)[n % 4]}
            for n, each in enumerate(phrases[:number])
            for role in ("adjective", "noun")
        )

    tables = [({"model": "controlled_lda", "topics": 42}, vectors(200))]
    tables += [
        ({"model": model}, vectors(attested))
        for model in ("labeled_lda", "dependency_vsm", "pattern_vsm")
    ]
    return Replication("ten", NAMES, phrases, tables, "largest")


def test_planted_smoothing_gives_the_papers_verdicts():
    found = list(claims(dict.fromkeys(["ten", "property", "all"], replication(100))))
    verdicts = {row["claim"]: row["verdict"] for row in reversed(found)}
    assert verdicts["Topic models beat counts"] == "holds"
    assert verdicts["They gain most on sparse phrases"] == "holds"
    assert verdicts["Property attributes are easier"] == "is undecided"
    assert verdicts["MPC suits counts"] == "is undecided"
    assert found[0]["difference"] == pytest.approx(1 - 2 * 100 / 300)
    own = [row for row in found if row["measured"] == "C-LDA less DepVSM"]
    scopes = {(r["attributes"], r["selection"], r["composition"]): r["main"] for r in own}
    assert len(scopes) == 3 * 2 * 2
    assert {scope[:2] for scope, main in scopes.items() if main} == {("ten", "esel")}


@pytest.mark.parametrize("seed", range(3))
def test_the_matched_set_is_even_and_at_most_22_percent_sparse(seed):
    rng = random.Random(seed)
    phrases = [phrase(n, rng.choices(NAMES, [8, 4, 2, 1])[0]) for n in range(1_500)]
    sparse = [rng.random() < 0.7 for _ in phrases]
    chosen = matched_phrases(phrases, sparse)
    assert Counter(each["attributes"][0] for each in chosen) == dict.fromkeys(NAMES, 25)
    assert sum(sparse[phrases.index(each)] for each in chosen) == 22
    assert matched_phrases(phrases[::-1], sparse[::-1]) == chosen


def test_a_small_corpus_gets_a_note_in_place_of_scores():
    def rows(ten):
        return list(matched_metrics(ten, matched_phrases(ten.phrases, ten.sparse.tolist())))

    (small,) = rows(replication(40))
    assert "too small" in small["note"] and small["value"] == 40
    scores = {(row["model"], row["metric"]): row["value"] for row in rows(replication(100))}
    assert (scores["controlled_lda", "f1"], scores["dependency_vsm", "coverage"]) == (1, 0.78)
