"""The models and `phrasense idioms` on the small project, where *cold feet* has planted senses."""

import csv
import json

import numpy as np
import pytest

from phrasense.cli.main import main
from phrasense.idioms.model import Material
from phrasense.idioms.queries import Idioms
from phrasense.run import layout
from phrasense.run.config.idioms import Sampling
from phrasense.run.schemas import idioms as tables
from phrasense.run.schemas.evaluation import METRICS
from phrasense.study.idioms.catalogue import MODELS
from support.small_project import DOUBT, write_table
from support.workflow import configure


@pytest.fixture
def ask(capsys):
    def ask(folder, *arguments):
        assert main(["idioms", "-d", str(folder), "--json", *map(str, arguments)]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return ask


def labelled(folder):
    with open(folder / "usage.tsv") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_phrases_are_answered_in_order_in_any_inflection(finished_run, ask):
    phrases = "Red Wines", "cold feet", "hot dog", "dog", "red wine"
    rows = ask(finished_run, "--model", "compositional_lda_extended", *phrases)
    assert [row["phrase"] for row in rows][:2] == ["Red Wines", "cold feet"]
    assert rows[0] | {"phrase": "red wine"} == rows[4]
    assert rows[1]["model"] == "compositional_lda_extended"
    assert rows[1]["low"] < rows[1]["kappa"] < rows[1]["high"] < 0.5 < rows[0]["low"]
    assert (rows[2]["kappa"], rows[3]["kappa"]) == (None, None)
    assert "too few sentences" in rows[2]["reason"]
    assert "2 to 20 words" in rows[3]["reason"]


def test_the_planted_idiom_has_its_own_sense(finished_run):
    (row,) = Idioms(finished_run, "compositional_lda").describe(["cold feet"])
    own = [sense for sense in row["senses"] if sense["word"] is None]
    assert row["sentences"] == 45
    assert row["low"] < 15 / 45 < row["high"]
    assert {"wedding", "merger", "bride", "contract"} & set(own[0]["top_words"])
    assert all("cold feet" in example for sense in own for example in sense["examples"])


@pytest.mark.parametrize("model", ["compositional_lda", "compositional_lda_extended"])
def test_input_tells_the_planted_uses_apart_as_the_workflow_did(finished_run, ask, model):
    rows = ask(finished_run, "--model", model, "--input", finished_run / "usage.tsv")
    gold = labelled(finished_run)
    assert [row["sentence"] for row in rows] == [row["sentence"] for row in gold]
    chances = np.array([row["literal"] for row in rows])
    literal = np.array([row["label"] == "literal" for row in gold])
    assert np.mean((chances > 0.5) == literal) >= 0.9
    stored = finished_run / f"results/idioms/models/{model}/usage/planted.parquet"
    expected = [row["literal"] for row in tables.JUDGEMENTS.rows(stored)]
    assert [row["literal"] for row in rows] == pytest.approx(expected)


def test_the_order_of_sentences_changes_nothing(finished_run):
    pairs = [(row["phrase"], row["sentence"]) for row in labelled(finished_run)]
    idioms = Idioms(finished_run, "compositional_lda_extended")
    assert idioms.judge(pairs[::-1]) == idioms.judge(pairs)[::-1]


@pytest.mark.parametrize("model", ["compositional_lda_extended"])
def test_two_sentences_do_not_tie(finished_run, model):
    rows = labelled(finished_run)
    pairs = [(row["phrase"], row["sentence"]) for row in (rows[0], rows[-1])]
    literal, idiomatic = Idioms(finished_run, model).judge(pairs)
    assert literal["literal"] > idiomatic["literal"] + 0.1


def test_by_default_kappa_is_the_share_of_the_lambdas_that_a_user_gets(finished_run):
    idioms = Idioms(finished_run)
    assert idioms.model == "sentence_classifier"
    stored = tables.JUDGEMENTS.rows(
        layout.locate(finished_run, layout.MODEL_SENTENCES, model=idioms.model)
    )
    stored = [row for row in stored if row["phrase"] == "cold feet"]
    chances = [row["literal"] for row in idioms.judge(("cold feet", r["sentence"]) for r in stored)]
    assert chances == [row["literal"] for row in stored]
    (row,) = idioms.describe("cold feet")
    expected = idioms.classifier().expected_kappa("cold feet")
    assert row["kappa"] == pytest.approx((sum(chances) + 2 * expected) / (45 + 2))
    assert row["low"] < row["kappa"] < row["high"]
    assert row["omega"] and row["senses"]


def test_with_a_corpus_no_row_depends_on_the_others(project):
    pairs = [(row["phrase"], row["sentence"]) for row in labelled(project)[9:11]]
    pairs += [("cold wine", "Pour the cold wine."), ("the red wine", "She had the red wine.")]
    idioms = Idioms(project)
    assert idioms.judge(pairs) == [idioms.judge([pair])[0] for pair in pairs]
    assert idioms.judge(pairs[:1])[0]["literal"] == Idioms().judge(pairs[:1])[0]["literal"]


@pytest.mark.parametrize("model", [None, "compositional_lda_extended"])
def test_labels_in_the_config_work_without_a_rerun(project, model):
    rows = labelled(project)[-4:]
    pairs = [(row["phrase"], row["sentence"]) for row in rows]
    before = Idioms(project, model).judge(pairs)
    write_table(project / "mine.tsv", "phrase sentence label", [(*p, "literal") for p in pairs[:3]])
    configure(project, idioms={"labels": "mine.tsv"})
    after = Idioms(project, model).judge(pairs)
    assert [row["model"] for row in after] == [row["model"] for row in before]
    assert [row["literal"] for row in after[:3]] == [1, 1, 1]
    assert before[3]["literal"] < after[3]["literal"] < 1
    assert before[3]["kappa"] < after[3]["kappa"]


def test_the_workflow_scores_alone_and_marks_phrases_that_were_fitted_on(finished_run):
    rows = METRICS.rows(layout.locate(finished_run, layout.METRICS))
    found = {(r["task"], r["model"], r["subset"], r["metric"]): r["value"] for r in rows}
    assert found["idiom_usage", "compositional_lda_extended", "alone", "macro_f1"] > 0.8
    together, alone = (
        found["idiom_usage", "sentence_classifier", s, "auc"] for s in ("all", "alone")
    )
    assert together == alone > 0.9
    assert 0 < found["idiom_ratings", "sentence_classifier", "all", "fitted_share"] < 1
    assert "were fitted on" in (finished_run / "results/summary.txt").read_text(encoding="utf-8")


def test_a_new_phrase_is_collected_from_the_shards(project, ask, tmp_path):
    (tmp_path / "new.csv").write_text(
        "Phrase,Sentence\nhad the red wine,He has the red wine.\nhad the red wine,No such thing.\n"
        "zork blarg,A zork blarg.\n,Nothing\ncold feet,\n"
    )
    rows = ask(project, "--model", "compositional_lda_extended", "--input", tmp_path / "new.csv")
    assert 0 < rows[0]["literal"] < 1
    assert rows[0]["match"] == "has the red wine"
    assert [row["literal"] for row in rows[1:]] == [None] * 4
    assert all(row["reason"] for row in rows[1:])
    assert rows[2]["match"] == "zork blarg"
    (described,) = ask(project, "--model", "compositional_lda_extended", "had the red wine")
    assert (described["sentences"], described["kappa"]) == (30, rows[0]["kappa"])


def test_the_hdp_finds_the_same_idiomatic_uses(finished_run):
    files = layout.locate_all(finished_run, layout.IDIOM_INPUTS, priors="grounded")
    material = Material(files, Sampling(window=4, sweeps=60, phrase_senses="hdp"))
    model = MODELS["compositional_lda"]
    row, judged = model.build(model, material).describe("cold feet")
    chances = np.array([one["literal"] for one in judged])
    planted = np.array([any(word in one["sentence"] for word in DOUBT.split()) for one in judged])
    assert chances[planted].mean() < chances[~planted].mean()
    assert row["low"] < 15 / 45 < row["high"]
    assert 1 <= sum(sense["word"] is None for sense in row["senses"]) <= 6


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give either phrases"),
        (["--model", "oracle", "cold feet"], "no model oracle"),
        (["-d", "nowhere", "cold feet"], "no finished run"),
        (["--input", "nothing.tsv"], "is not a file"),
        (["--labels", "nothing.tsv", "cold feet"], "there is no file"),
        (["--output", "answers.doc", "cold feet"], "names no kind of output"),
    ],
)
def test_mistakes_get_a_message(finished_run, capsys, arguments, message):
    assert main(["idioms", "-d", str(finished_run), *arguments]) == 1
    assert message in capsys.readouterr().err


def test_plain_output(finished_run, capsys):
    main(["idioms", "-d", str(finished_run), "cold feet", "hot dog", "zork blarg"])
    printed = capsys.readouterr()
    assert "cold feet: κ 0." in printed.out
    assert "ω: cold 0." in printed.out
    assert "from the phrase alone" in printed.out
    assert "1 of 3 could not be judged" in printed.err
