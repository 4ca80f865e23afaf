import io
import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phrasense.attributes.selector import AttributeSelector
from phrasense.cli.main import main
from phrasense.run import layout
from phrasense.run.schemas.attributes import (
    CLAIMS,
    GOLD_PHRASES,
    LEARNING_CURVE,
    PREDICTIONS,
    QUERY_MODELS,
)
from phrasense.run.schemas.evaluation import METRICS
from phrasense.study.attributes.catalogue import PAPER_MODELS, family
from support.workflow import configure, snakemake


@pytest.fixture
def ask(finished_run, capsys):
    def ask(*arguments, status=0):
        assert main(["attributes", "-d", str(finished_run), *arguments]) == status
        printed = capsys.readouterr()
        if "--json" in arguments:
            return list(map(json.loads, printed.out.splitlines()))
        return printed.err if status else printed.out

    return ask


CORPUS_MODELS = {model.name: model for model in family("corpus") if model.answers_queries}


@pytest.mark.parametrize("model", [*PAPER_MODELS, *CORPUS_MODELS])
def test_a_query_gives_what_the_evaluation_scored(finished_run, model):
    results = finished_run / "results/attributes"
    [setting] = [
        r for r in QUERY_MODELS.rows(results / "query_models.parquet") if r["model"] == model
    ]
    scored = [
        row
        for row in PREDICTIONS.rows(*(results / "planted/all/predictions").iterdir())
        if all(row[key] == setting[key] for key in ("model", "composition", "selection", "topics"))
        and (row["split"] == "test" or model in PAPER_MODELS or not CORPUS_MODELS[model].trained)
    ]
    phrases = [f"{row['adjective']} {row['noun']}" for row in scored]
    answers = list(AttributeSelector(finished_run, model).select_all(phrases))
    assert len(answers) >= 48
    for row, answer in zip(scored, answers, strict=True):
        assert sorted(answer.selected or []) == row["selected"]
        assert sum(share for _, share in answer.ranking[:1]) == pytest.approx(row["share"], 1e-4)


@pytest.mark.parametrize("model", [*PAPER_MODELS, "distributional", "lexicon"])
def test_inflected_capitalised_and_hyphenated_phrases(ask, model):
    lines = ask("--json", "--model", model, "hot summer", "HOTTEST Summers", "red-hot summer")
    assert lines[0]["ranking"] == lines[1]["ranking"]
    assert [line["selected"] for line in lines[:2]] == [["TEMPERATURE"]] * 2
    assert all(len(line["ranking"]) >= 5 for line in lines)


@pytest.mark.parametrize("model", ["controlled_lda", "distributional"])
def test_the_plain_output_shows_how_a_phrase_was_read(ask, model):
    printed = ask("--model", model, "the car is too heavy", "not fast", "red rose")
    assert "read as the adjective 'heavy' with the noun 'car'" in printed
    assert "not fast: SPEED" in printed
    assert "read as the negated adjective 'fast' with no noun" in printed
    assert printed.count("read as") == 2


def test_stdin_gets_a_line_for_each_line_in_order(ask, monkeypatch):
    typed = b"\xef\xbb\xbfred rose\r\n\nblorpy \xff zorp\nbig house"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
    lines = ask("--json", "fast car", "-")
    assert [line["selected"] for line in lines] == [["SPEED"], ["COLOR"], None, None, ["SIZE"]]
    assert lines[1]["phrase"] == "red rose"
    assert ["reason" in line for line in lines] == [False, False, True, True, False]
    assert "blorpy" in lines[3]["reason"]


def test_abstention_keeps_the_ranking(ask):
    clear, mixed = ask("--json", "hot summer", "hot car")
    assert clear["confidence"] > mixed["confidence"]
    between = str((clear["confidence"] + mixed["confidence"]) / 2)
    kept, dropped = ask("--json", "--min-confidence", between, "hot summer", "hot car")
    assert kept == clear
    assert (dropped["selected"], dropped["ranking"]) == ([], mixed["ranking"])
    assert "confidence" in dropped["reason"]


def test_each_word_is_explained_by_a_sentence_of_the_corpus(finished_run, ask):
    corpus = (finished_run / "corpus/attributes.txt").read_text().splitlines()
    [line] = ask("--json", "--model", "distributional", "--explain", "hot car")
    printed = ask("--model", "distributional", "--explain", "hot car")
    for role, name in (("adjective", "TEMPERATURE"), ("noun", "SPEED")):
        first = line["explanation"][role][0]
        assert first["attribute"] == name
        assert first["sentence"] in corpus
        assert line[role] in first["sentence"] and name.lower() in first["sentence"]
        assert first["sentence"] in printed


def test_results_that_were_moved_without_the_corpus_still_answer(finished_run, tmp_path):
    for name in ("attributes", "lexicon"):
        shutil.copytree(finished_run / "results" / name, Path(tmp_path, "results", name))
    assert AttributeSelector(tmp_path).select("hot tea").selected == ["TEMPERATURE"]
    first = (
        AttributeSelector(tmp_path, "distributional")
        .select("hot car", explain=True)
        .explanation["noun"][0]
    )
    assert (first.attribute, first.sentence) == ("SPEED", None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give a phrase"),
        (["--model", "lda", "hot tea"], "controlled_lda"),
        (["--model", "oracle", "hot tea"], "has no model oracle"),
        (["--model", "lexicon", "--inventory", "own.csv", "hot tea"], "Only readings"),
        (["--output", "answers.doc", "hot tea"], ".xlsx"),
        (["-d", "nowhere", "hot tea"], "no finished run"),
    ],
)
def test_mistakes_name_the_fix(ask, arguments, message):
    assert message in ask(*arguments, status=1)


def test_the_default_model_is_explained_with_the_corpus(ask):
    [line] = ask("--json", "--explain", "hot summer")
    first = line["explanation"]["adjective"][0]
    assert (line["model"], first["attribute"]) == ("readings", "TEMPERATURE")
    assert "hot" in first["sentence"]


@pytest.mark.parametrize("model", [None, "controlled_lda", "distributional"])
def test_labels_correct_any_model_and_never_change_the_default(finished_run, tmp_path, model):
    (tmp_path / "labels.csv").write_text("phrase,attribute\nhot summer,speed\n")
    selector = AttributeSelector(finished_run, model, labels=tmp_path / "labels.csv")
    assert selector.model == (model or "readings")
    answers = selector.select_all(["hot summer", "red rose"])
    assert [answer.selected for answer in answers] == [["SPEED"], ["COLOR"]]


def test_a_confidence_must_be_a_probability(capsys):
    with pytest.raises(SystemExit):
        main(["attributes", "--min-confidence", "50", "hot tea"])
    assert "0 to 1" in capsys.readouterr().err


def test_semcor_is_scored_on_documents_that_the_baseline_never_counted(project):
    configure(project, attributes={"semcor": True})
    planned = snakemake(project, "--dry-run")
    assert all(f"semcor/{subset}/metrics" in planned for subset in ("ten", "property", "all"))
    scores, claims = "results/attributes/semcor/all/metrics.parquet", layout.CLAIMS
    snakemake(project, scores, claims, "learning_curve")
    verdicts = {row["claim"]: row["verdict"] for row in CLAIMS.rows(project / claims)}
    assert verdicts["Property attributes are easier"] == "holds"
    curve = LEARNING_CURVE.rows(project / layout.LEARNING_CURVE)
    assert [row["shards"] for row in curve[::8]] == [1, 3] and max(row["f1"] for row in curve) > 0.3
    uses = GOLD_PHRASES.rows(project / "results/lexicon/semcor_phrases.parquet")
    top1 = {
        (row["model"], row["subset"]): row
        for row in METRICS.rows(project / scores)
        if (row["gold"], row["metric"], row["selection"]) == ("semcor", "top1", "mpc")
    }
    assert top1["readings", "all"]["items"] <= sum(use["split"] == "test" for use in uses)
    assert top1["readings", "all"]["low"] > top1["commonest_reading", "all"]["high"]
    assert top1["commonest_reading", "all_rarer"]["value"] == 0
    assert top1["lexicon", "all"]["note"] and not top1["readings", "all"]["note"]


def test_control_characters_do_not_reach_the_terminal(ask):
    assert ask("hot \x1b[2J\udcff summer").replace("\n", "").isprintable()


def test_any_text_gets_an_answer_or_a_reason(finished_run):
    selector = AttributeSelector(finished_run)

    @given(st.lists(st.text() | st.text("hot sumer-'"), max_size=4))
    def check(texts):
        answers = list(selector.select_all(texts))
        assert [answer.phrase for answer in answers] == texts
        assert all(bool(answer.selected) != bool(answer.reason) for answer in answers)

    check()
