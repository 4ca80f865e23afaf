"""The systems that a config lists. support/follow_own_system.py takes them on to the report."""

import sys

import pytest

from phrasense.errors import PhrasenseError
from phrasense.run import layout
from phrasense.run.schemas.evaluation import OWN_ANSWERS
from phrasense.study.bench.answers import Choice, narrowed
from phrasense.study.bench.gold_sets import GoldSet
from phrasense.study.bench.models import Context, model_answers, source_files
from phrasense.study.bench.queries import gold
from phrasense.study.bench.systems import own_systems, system_name
from support.workflow import configure, jobs, snakemake

SETS = [GoldSet("attributes", "a"), GoldSet("attributes", "a", "ten"), GoldSet("usage", "a")]


def test_a_system_trains_nothing_and_an_edit_reruns_only_its_own_jobs(project):
    (project / "table.csv").write_text(f"id,literal\n{gold(project, 'usage/planted')[0]['id']},1\n")
    (project / "model.py").write_text("from helper import literal\n")
    (project / "helper.py").write_text("def literal(items, context): return [0.25] * len(items)\n")
    configure(project, systems=["table.csv", "model.py"])
    scores = {"evaluate_idiom_usage", "collect_scores", "write_report", "all"}
    assert jobs(snakemake(project, "--dry-run")).keys() == {"apply_idiom_system"} | scores

    where = {"kind": "usage", "gold": "planted"}
    answers = [layout.OWN_ANSWERS.format(system=name, **where) for name in ("table", "model")]
    snakemake(project, *answers)
    assert {row["value"] for row in OWN_ANSWERS.rows(project / answers[1])} == {0.25}
    (project / "helper.py").write_text("def literal(items, context): return [0.75] * len(items)\n")
    planned = snakemake(project, "--dry-run", *answers)
    assert jobs(planned) == {"apply_idiom_system": 1} and "system=model" in planned


def test_a_file_answers_the_sets_of_its_ids_or_of_its_functions(tmp_path):
    table, model = tmp_path / "my table.csv", tmp_path / "readings.py"
    table.write_text("id,attribute\na-1,SIZE\n")
    model.write_text("from elsewhere import judge as literal\nraise SystemExit\n")
    found = own_systems([str(table), str(model)], SETS)
    assert [list(found[each]) for each in SETS] == [["my_table"], ["my_table"], ["readings.py"]]
    assert system_name(table) == "my table"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "id,attribute\na-1,SIZE\nb-1,SIZE\n", "line 3: 'b-1' is no id of this run"),
        ("a.csv", "id,kappa\na-1,1\n", "line 2: 'a-1' is no id of this run"),
        ("a.py", "x = 1\ndef attribute(:\n", "line 2: this is not Python"),
        ("a.py", "def predict(items): return attribute\n", "defines no model"),
    ],
)
def test_a_bad_file_is_refused_before_any_work(name, text, message, tmp_path):
    (tmp_path / name).write_text(text)
    with pytest.raises(PhrasenseError, match=message):
        own_systems([str(tmp_path / name)], SETS)


def test_a_models_own_modules_are_watched(tmp_path):
    for name, text in {
        "a": "import b, os",
        "b": "from c import x",
        "c": "import a",
        "d": "",
    }.items():
        (tmp_path / f"{name}.py").write_text(text)
    assert [path.stem for path in source_files(tmp_path / "a.py")] == ["a", "b", "c"]


def test_a_ranking_is_narrowed_only_if_it_covers_the_subset():
    answers, whole = {"a-1": Choice(["AGE", "colour", "SIZE"])}, [{"id": "a-1"}, {"id": "a-2"}]
    part = [{"id": "a.ten-1"}, {"id": "a.ten-2"}]
    assert narrowed(answers, whole, part, ["COLOR"]) == {"a.ten-1": Choice(["colour"])}
    assert narrowed(answers, whole, [*part, {"id": "a.ten-3"}], ["COLOR"]) == {}


@pytest.fixture
def answers_of(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def run(body, splits):
        items = [
            {"id": f"a-{n}", "split": split, "adjective": f"a{n}", "noun": "n", "document": None}
            | {"sentence": f"s{n // 2}", "attributes": ["SIZE"]}
            for n, split in enumerate(splits)
        ]
        (tmp_path / "m.py").write_text(f"def attribute(items, context):\n    return {body}\n")
        context = Context(["SIZE"], [], 0, {})
        return model_answers(tmp_path / "m.py", "attributes", items, context, "largest")

    return run


def test_a_model_never_sees_the_label_or_the_sentence_that_it_is_asked_about(answers_of):
    telling = "[[*item, *(each['id'] for each in context.training)] for item in items]"
    (seen,) = answers_of(telling, ["development"] * 3 + ["test"]).values()
    assert seen.ranking == ["id", "adjective", "noun", "sentence", "document", "a-0", "a-1"]
    by_fold = answers_of(telling, ["development"] * 30)
    assert len(by_fold) == 30
    assert all(own not in seen.ranking and len(seen.ranking) > 20 for own, seen in by_fold.items())


def test_scores_are_ranked_and_selected_from(answers_of):
    scores = "[{'age': 1, 'size': 90, 'taste': 0, 'speed': 1, 'colour': 1}, {'A': -2, 'B': -1}]"
    counts, cosines = answers_of(scores, ["test"] * 2).values()
    assert counts == (["SIZE", "AGE", "SPEED", "COLOR"], ["SIZE"], 90 / 93)
    assert cosines == Choice(["B", "A"])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("1 / 0", "m.py, line 2: ZeroDivisionError"),
        ("[]", "gave 0 answers for 1 items"),
        ("[[0.2, 0.8]]", r"gave \[0.2, 0.8\]. Give an attribute's name"),
    ],
)
def test_a_models_fault_is_named(body, message, answers_of):
    with pytest.raises(PhrasenseError, match=message):
        answers_of(body, ["test"])
