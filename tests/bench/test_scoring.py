"""`gold` and `score`: an outside system is scored exactly as the run's own models are."""

import json

import pyarrow as pa
import pytest

from phrasense.cli.main import main
from phrasense.errors import PhrasenseError
from phrasense.run.schemas.evaluation import METRICS, SIGNIFICANCE
from phrasense.study.bench.gold_sets import GoldSet
from phrasense.study.bench.queries import gold, score
from phrasense.study.report.scores import having


def scores_of(rows, system):
    own = (row for row in rows if row["system"] == system and "value" in row)
    return {(r["subset"], r["metric"]): (r["value"], r["low"], r["high"]) for r in own}


def table(items, **columns):
    return pa.table({"id": [item["id"] for item in items], **columns})


@pytest.mark.parametrize(
    ("name", "task", "model", "metric", "suffix"),
    [
        ("wordnet", "attributes", "encoder", "top1", "csv"),
        ("attributes/planted.ten", "attributes", "controlled_lda (×)", "top1", "parquet"),
        ("usage/planted", "idiom_usage", "compositional_lda", "macro_f1", "jsonl"),
        ("ratings/planted", "idiom_ratings", "sentence_classifier", "spearman", "xlsx"),
    ],
)
def test_the_runs_own_predictions_get_the_runs_own_figures(
    name, task, model, metric, suffix, finished_run, tmp_path, capfd
):
    path, folder = str(tmp_path / f"mine.{suffix}"), ["-d", str(finished_run)]
    assert main(["gold", *folder, name, "--model", model, "--output", path]) == 0
    capfd.readouterr()
    # The table's column tells which of the sets called planted is meant.
    assert main(["score", *folder, "--json", name.rpartition("/")[2], path]) == 0
    rows = list(map(json.loads, capfd.readouterr().out.splitlines()))
    mine, theirs = scores_of(rows, "mine"), scores_of(rows, model)
    shared = sorted(mine.keys() & theirs.keys())
    assert len(shared) > 1 and [mine[key] for key in shared] == [theirs[key] for key in shared]

    gold_name, _, subset = name.rpartition("/")[2].partition(".")
    where = {"task": task, "gold": gold_name, "subset": subset or "all", "metric": metric}
    where |= {"split": "test", "selection": "mpc"} if task == "attributes" else {}
    stored = having(METRICS.rows(finished_run / "results/metrics.parquet"), **where)
    stored = [r for r in stored if r["model"] == model.split()[0] and r["composition"] != "add"]
    assert [mine[where["subset"], metric]] == [(r["value"], r["low"], r["high"]) for r in stored]
    tests = having([row for row in rows if "other" in row], subset=where["subset"], metric=metric)
    (same,) = [row for row in tests if {row["system"], row["other"]} == {"mine", model}]
    assert (same["difference"], same["p_value"]) == (0, 1)
    stored = having(SIGNIFICANCE.rows(finished_run / "results/significance.parquet"), **where)
    others = [row["p_value"] for row in tests if "mine" not in (row["system"], row["other"])]
    assert sorted(others) == sorted(row["p_value"] for row in stored)


def test_a_missing_id_is_wrong_and_counted(finished_run):
    items = having(gold(finished_run, "attributes/planted"), split="test")
    half = table(items[::2], attribute=[item["attributes"][0].lower() for item in items[::2]])
    mine = scores_of(score(finished_run, "planted", {"mine": half}), "mine")
    assert (mine["all", "top1"][0], mine["all", "missing"][0]) == (0.5, len(items) / 2)

    uses = gold(finished_run, "usage/planted")
    most = table(uses[5:], literal=[use["label"] for use in uses[5:]])
    mine = scores_of(score(finished_run, "planted", {"mine": most}), "mine")
    assert [mine["all", key][0] for key in ("accuracy", "coverage", "missing")] == [0.75, 0.75, 5]

    # The highest of four phrases comes last: ρ = 1 - 6 (9 + 1 + 1 + 1) / 60.
    rated = sorted(gold(finished_run, "ratings/planted"), key=lambda item: item["rating"])
    mine = scores_of(score(finished_run, "planted", {"x": table(rated[:3], kappa=[1, 2, 3])}), "x")
    assert mine["all", "spearman"][0] == pytest.approx(-0.2)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("{0},0.5\nplanted-0,0.5", "line 3: 'planted-0' is no id of planted"),
        ("{0},0.5\n{1},0.5\n{0},0.1", "line 4: the id .* is on line 2 too"),
        ("{0},0.5\n{1},7", "line 3: 'literal' is 7. Give a probability"),
        ("", "has no rows"),
    ],
)
def test_a_mistake_names_its_line(rows, message, finished_run, tmp_path):
    ids = [item["id"] for item in gold(finished_run, "usage/planted")]
    (tmp_path / "mine.csv").write_text("id,literal\n" + rows.format(*ids))
    with pytest.raises(PhrasenseError, match=message):
        score(finished_run, "usage/planted", [tmp_path / "mine.csv"])


def test_a_name_must_be_one_sets(finished_run):
    with pytest.raises(PhrasenseError, match=r"several gold sets.*usage/planted"):
        gold(finished_run, "planted")
    with pytest.raises(PhrasenseError, match=r"no set semcor.*attributes/wordnet\.ten"):
        gold(finished_run, "semcor")


def test_ids_follow_the_item_alone():
    uses = [
        {"phrase": "red tape", "sentence": f"Red tape {n}.", "literal": True} for n in (1, 2, 1)
    ]
    ids = GoldSet("usage", "mine").ids(uses)
    assert len(set(ids)) == 3
    assert GoldSet("usage", "mine").ids([uses[1] | {"literal": False}, uses[0]]) == ids[1::-1]
    # Users keep their predictions from one release to the next.
    assert ids[0] == "mine-6aabf7d80bd5"
