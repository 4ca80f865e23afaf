"""Groups of documents, and the intervals of their counts."""

import numpy as np
import pytest
from scipy import stats

from phrasense.annotation.counts import Tally
from phrasense.annotation.findings import Annotated, Mark, Source
from phrasense.annotation.groups import Groups
from phrasense.annotation.reading import passages_in_files
from phrasense.corpus import intervals
from phrasense.errors import PhrasenseError
from phrasense.run.schemas.annotations import AttributeFinding


def grouped(path, text, *by):
    path.write_text(text)
    groups = Groups(by)
    for passage in passages_in_files(path):
        groups.add(passage.source, 1, ["sentence"])
    return [(*values, group.documents, group.uses["sentence"]) for values, group in groups]


def test_columns_are_crossed_and_values_folded(tmp_path):
    text = "shop,stars,text\nOld Town,10,Hot.\n old  town ,10,Red. Big.\nOLD TOWN,2,Hot.\n,2,Hot."
    assert grouped(tmp_path / "a.csv", text, "Shop", "stars") == [
        ("", "2", 1, 1),
        ("Old Town", "2", 1, 1),
        ("Old Town", "10", 2, 3),
    ]
    with pytest.raises(PhrasenseError, match="no column 'year'"):
        grouped(tmp_path / "a.csv", text, "shop", "year")


def test_rows_with_one_id_are_documents_of_their_own(tmp_path):
    assert grouped(tmp_path / "a.csv", "id,text\n7,Hot.\n7,Hot. Red.\n8,Big.") == [(3, 4)]


@pytest.mark.parametrize(("least", "figures"), [(0.5, (2, 1, 1, 1)), (0, (3, 2, 0, 2))])
def test_unsure_findings_are_in_no_other_figure(least, figures):
    tally = Tally(min_confidence=least)
    for name, confidence, negated in [("a", 0.9, True), ("a", 0.5, False), ("b", 0.39, True)]:
        found = AttributeFinding(name, 0, 3, "wet", "", {}, "wet", None, negated, "X", confidence)
        tally.add(Annotated(Source(name), "", [Mark(0, 3, found)], 10))
    (count,) = tally.counts()
    assert (count.count, count.negated, count.unsure, count.documents) == figures


def test_one_document_has_garwoods_interval():
    (rate,) = intervals.rates(np.array([[3]]), np.array([10_000]))
    assert (stats.poisson.sf(2, rate.low), stats.poisson.cdf(3, rate.high)) == pytest.approx(
        (0.025, 0.025)
    )


def clustered(documents, seed):
    random = np.random.default_rng(seed)
    words = random.integers(20, 400, documents)
    return random.poisson(words * 0.03 * random.gamma(0.5, 2, documents)), words


@pytest.mark.parametrize("lots", [2_000, 200])
def test_clustered_uses_have_scipys_bootstrap_interval(lots, monkeypatch):
    for module in ("corpus.intervals", "annotation.groups"):
        monkeypatch.setattr(f"phrasense.{module}.LOTS", lots)
    uses, words = clustered(400, seed=0)
    expected = stats.bootstrap(
        (uses, words),
        lambda uses, words, axis: 10_000 * uses.sum(axis) / words.sum(axis),
        paired=True,
        method="percentile",
        n_resamples=3_000,
        rng=1,
    ).confidence_interval
    groups = Groups()
    for number, (count, length) in enumerate(zip(uses, words, strict=True)):
        groups.add(Source(str(number)), length, ["use"] * count)
    ((_, group),) = groups
    for rate in (*group.rates(["use"]), *intervals.rates(uses[:, None], words)):
        assert rate[1:] == pytest.approx(expected, rel=0.03)


def test_a_log_ratio_is_wider_where_one_document_holds_the_uses():
    words, other = np.full(50, 100), np.ones((50, 2))
    counts = np.column_stack([np.full(50, 4), [200] + [0] * 49])
    even, bunched = intervals.log_ratios(counts, words, other, words)
    assert (even.value, bunched.value) == pytest.approx((2, 2))
    assert 2 ** np.array(even[1:]) == pytest.approx([2.934, 5.453], abs=1e-3)  # Katz's interval
    assert bunched.low < 0
