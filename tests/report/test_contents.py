"""The report says what the run's tables say."""

import hashlib
import re

import pytest

from phrasense.run.schemas.attributes import CLAIMS
from phrasense.run.schemas.evaluation import METRICS, SIGNIFICANCE
from phrasense.study.report import catalogue, contents, paper_tables, provenance, verdicts
from phrasense.study.report.findings import findings
from phrasense.study.report.scores import Entrant, Scoreboard, having
from phrasense.study.report.writing import summary, write_report
from support.reports import edit, load_run, plant_idioms, read_tsv
from support.workflow import configure, snakemake


def text_of(run, heading):
    return " ".join(paragraph.striptags() for paragraph in findings(run)[heading])


def test_the_papers_figures_are_consistent():
    """A slip in copying would break F = 2PR / (P + R), or Table 6's averages."""
    paper = catalogue.paper()
    means = {
        s: paper_tables.average(list(rows.values())) for s, rows in paper["by_attribute"].items()
    }
    assert means["all"] == pytest.approx(paper["average"]["all"], abs=0.01)
    # The recall printed for the property attributes is not the mean of the rows printed above it.
    assert means["property"][0] == pytest.approx(paper["average"]["property"][0], abs=0.01)
    triples = [triple for rows in paper["by_attribute"].values() for triple in rows.values()] + [
        figures[:3]
        for subset in ("ten", "ten_sparse")
        for models in paper[subset].values()
        for selections in models.values()
        for figures in selections.values()
    ]
    assert len(triples) == 31 + 32
    for precision, recall, f in triples:
        assert f == pytest.approx(2 * precision * recall / (precision + recall or 1), abs=0.013)


def test_every_table_and_figure_has_all_its_formats(finished_run):
    tables, figures = finished_run / "results/tables", finished_run / "results/figures"
    for gold in ("wordnet", "planted"):
        for suffix in ("tsv", "tex", "md"):
            assert all((tables / f"table{n}-{gold}.{suffix}").exists() for n in range(1, 8))
        for number in (3, 4):
            assert (figures / f"figure{number}-{gold}.pdf").read_bytes().startswith(b"%PDF")
            assert b"<svg" in (figures / f"figure{number}-{gold}.svg").read_bytes()


@pytest.mark.parametrize(
    ("number", "composition", "printed"), [(1, "multiply", 0.6), (2, "add", 0.55)]
)
def test_tables_hold_the_stored_scores_beside_the_papers(
    finished_run, number, composition, printed
):
    ours, theirs = having(read_tsv(finished_run, f"table{number}-wordnet"), Model="L-LDA")
    setting = {"gold": "wordnet", "subset": "ten", "split": "test", "model": "labeled_lda"}
    rows = having(METRICS.rows(finished_run / "results/metrics.parquet"), **setting)
    (stored,) = having(rows, composition=composition, selection="esel", metric="f1")
    for column, key in (("ESel F", "value"), ("ESel F low", "low"), ("ESel F high", "high")):
        assert float(ours[column]) == pytest.approx(stored[key], abs=1e-6)
    assert (theirs["Source"], float(theirs["ESel F"])) == ("paper", printed)


@pytest.mark.parametrize(
    ("difference", "p_value", "marks"),
    [(0.2, 0.01, ["D", "", "", ""]), (-0.2, 0.01, ["", "", "C", ""]), (0.2, 0.05, [""] * 4)],
)
def test_a_mark_goes_to_the_better_model(project, monkeypatch, difference, p_value, marks):
    def outcome(row):
        pair = (row["model"], row["other"], row["composition"])
        wanted = pair == ("controlled_lda", "dependency_vsm", "multiply")
        return {"difference": difference, "p_value": p_value if wanted else 1.0}

    edit(SIGNIFICANCE, project / "results/significance.parquet", outcome)
    run = load_run(project, monkeypatch)
    multiplied, added, *_ = paper_tables.ten_attributes(run.golds["planted"]["ten"])
    assert [cell.marks for cell in multiplied.cells(("ESel", "F"))[::2]] == marks
    assert not any(cell.marks for cell in added.cells(("ESel", "F"))[::2])


@pytest.mark.parametrize(
    ("baseline", "p_value", "verdict"),
    [
        (0.1, 0.01, "is better than"),
        (0.9, 0.01, "is worse than"),
        (0.1, 0.3, "can't be told apart from"),
    ],
)
def test_findings_follow_the_numbers(project, monkeypatch, baseline, p_value, verdict):
    def value(model, split):
        """pattern_vsm leads on development phrases alone, and the circular model everywhere."""
        planted = {"pattern_vsm": 0.8 if split == "development" else 0.4, "labeled_lda": 1.0}
        kind = model in catalogue.RECORDS["attributes"] and catalogue.role("attributes", model)
        return planted.get(model, 0.6 if kind != "baseline" else baseline * (model == "majority"))

    edit(
        METRICS,
        project / "results/metrics.parquet",
        lambda row: {
            "value": value(row["model"], row["split"]),
            "note": "circular: planted" if row["model"] == "labeled_lda" else None,
        },
    )
    edit(
        SIGNIFICANCE,
        project / "results/significance.parquet",
        lambda row: {
            "difference": value(row["model"], row["split"]) - value(row["other"], row["split"]),
            "p_value": 0.001,
            "holm_p_value": p_value,
        },
    )
    run = load_run(project, monkeypatch)
    text = text_of(run, "Attributes")
    assert "pattern_vsm (+), puts a right one first for 40%" in text
    assert (
        f"{verdict} the best baseline, majority ({baseline:.0%}; corrected p = {p_value:.3f})"
        in text
    )
    assert re.search(r"labeled_lda \(circular\) +1.00", summary(run))


@pytest.mark.parametrize("split", ["development", "test"])
def test_a_gold_set_with_one_split_is_scored_on_it_with_a_warning(project, monkeypatch, split):
    path = project / "results/metrics.parquet"
    METRICS.write(path, having(METRICS.rows(path), split=split))
    run = load_run(project, monkeypatch)
    assert f"on the {split} phrases of planted" in summary(run)
    assert "picked on these same phrases" in text_of(run, "Attributes")


def test_a_test_is_found_whichever_way_round_it_is_stored():
    stored = {"model": "a", "other": "b", "composition": "add", "metric": "f1"}
    scores = Scoreboard("attributes", [], [stored | {"difference": 0.25, "p_value": 0.5}])
    assert scores.compare(Entrant("b"), Entrant("a", "add"), "f1") == (-0.25, 0.5, None)
    assert scores.compare(Entrant("b"), Entrant("a", "multiply"), "f1") is None


def test_only_a_phrase_with_a_clear_interval_is_called_idiomatic(project, monkeypatch):
    plant_idioms(project, {"hot dog": 0.1, "cold feet": 0.48, "red wine": 0.9})
    text = text_of(load_run(project, monkeypatch), "Idioms")
    assert "1 mostly idiomatic, most surely hot dog." in text
    assert "1 mostly literal, most surely red wine." in text


def test_senses_are_summed_up_by_both_measures(project, monkeypatch):
    setting = {"task": "sense_induction", "gold": "senseval", "subset": "all"}
    rows = [
        setting | {"model": model, "metric": metric, "value": value}
        for model, values in {"lda": (0.2, 0.3), "one_sense": (0.0, 0.6)}.items()
        for metric, value in zip(("v_measure", "b_cubed"), values, strict=True)
    ]
    path = project / "results/metrics.parquet"
    METRICS.write(path, having(METRICS.rows(path), task="attributes") + rows)
    text = text_of(load_run(project, monkeypatch), "Idioms")
    assert "lda scores highest, with V-measure 0.20." in text
    assert "In B-cubed, lda has 0.30. The best baseline, one_sense, has 0.60." in text


def test_a_verdict_names_its_scope_and_the_settings_that_reverse_it(project, monkeypatch):
    def claim(attributes, selection, verdict):
        scope = {"attributes": attributes, "selection": selection, "composition": "add"}
        named = {"claim": "Topic models beat counts", "measured": "C-LDA less DepVSM", "seeds": 1}
        values = {"difference": 0.1, "low": 0.0, "high": 0.2, "verdict": verdict}
        return scope | named | values | {"main": (attributes, selection) == ("ten", "esel")}

    rows = ("ten", "esel", "holds"), ("ten", "mpc", "is undecided"), ("all", "mpc", "is reversed")
    CLAIMS.write(project / "results/attributes/claims.parquet", (claim(*row) for row in rows))
    configure(project, attributes={"semcor": True})
    run = load_run(project, monkeypatch)
    table = verdicts.verdicts(run)
    (line,) = table.lines
    assert "on corpus (" in table.title
    assert (line["Setting"], line["Verdict"]) == ("ten attributes, ESel, +", "holds (one seed)")
    assert line["In other settings"] == "reversed in 1 (all attributes, MPC, +), undecided in 1"
    assert "It is reversed with all attributes, MPC, +." in text_of(run, "The first paper")


def test_every_models_unjudged_phrases_are_listed_as_left_out(finished_run):
    rows = having(read_tsv(finished_run, "skipped"), What="phrases without a κ")
    left_out = {row["Why"].partition(":")[0] for row in rows if "hot dog" in row["Such as"]}
    assert {"compositional_lda", "compositional_lda_paper"} <= left_out


def test_every_model_of_the_run_is_described(finished_run):
    assert all(row["What it is"] for row in read_tsv(finished_run, "models"))


def test_checksums_are_the_files(finished_run):
    listed = {row["File"]: row["SHA-256"] for row in read_tsv(finished_run, "checksums")}
    for name in ("test.tsv", "corpus/stories.txt.gz"):
        assert listed[name] == hashlib.sha256((finished_run / name).read_bytes()).hexdigest()


def test_references_are_those_of_the_run(finished_run, monkeypatch):
    run = load_run(finished_run, monkeypatch)
    before = set(re.findall(r"@\w+\{(.*),", provenance.references(run)))
    assert {"hartung-frank-2011", "spacy"} <= before and "qi-2020" not in before
    run.files[:] = [file | {"format": "pukwac", "without_tree": 0} for file in run.files]
    after = set(re.findall(r"@\w+\{(.*),", provenance.references(run)))
    assert before ^ after == {"spacy", "baroni-2009"}


def test_names_of_files_are_distinct(finished_run, monkeypatch):
    sections = contents.sections(load_run(finished_run, monkeypatch))
    names = [(type(b), b.name) for section in sections for g in section.groups for b in g.blocks]
    assert len(set(names)) == len(names)


def test_the_same_results_give_the_same_bytes(finished_run, project, monkeypatch):
    write_report(load_run(project, monkeypatch))
    patterns = "report.html", "summary.txt", "references.bib", "tables/*", "figures/*"
    for path in (path for pattern in patterns for path in finished_run.glob(f"results/{pattern}")):
        assert path.read_bytes() == (project / path.relative_to(finished_run)).read_bytes(), path


def test_the_summary_leads_with_the_users_own_attributes(project, monkeypatch):
    names = "attribute\nCOLOR\nSIZE\nSPEED\nTEMPERATURE\nWEIGHT\nSHAPE\n"
    (project / "aspects.csv").write_text(names)
    configure(project, attributes={"inventory": "aspects.csv"})
    snakemake(project, "results/attributes/inventory/all/attributes.parquet")
    first_lines = summary(load_run(project, monkeypatch)).splitlines()[:20]
    assert "your 6 attributes: COLOR, SHAPE" in first_lines[1]
    assert any(line.startswith("  SPEED: ") and "swift" in line for line in first_lines)
