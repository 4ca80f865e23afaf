"""One change reruns what depends on it, and nothing else."""

import re
import subprocess
import sys

import pytest

from phrasense.run.schemas.corpus import PARSES
from support.workflow import configure, copy_workflow, dates, jobs, snakemake

REPORT = {"write_report", "all"}
PUBLISHED = {"publish_models"}
SCORES = {"collect_scores"} | REPORT
SELECTION = {"select_attributes", "evaluate_attributes", "choose_query_models"}
SELECTION |= SCORES | PUBLISHED
COUNTS = {"merge_counts", "count_vectors", "train_controlled_lda"} | SELECTION
COUNTS |= {"extract_counts", "profile_attributes", "predict_attributes"}
IDIOM_MODELS = {"describe_phrases", "judge_sentences", "summarise_idioms", "record_idiom_run"}
IDIOM_MODELS |= {"evaluate_idiom_usage", "evaluate_idiom_ratings"} | SCORES | PUBLISHED
PHRASE_SENTENCES = {"list_phrases", "parse_phrase_sentences"}
PHRASE_SENTENCES |= {"collect_idiom_contexts", "merge_idiom_contexts"}


def planned(project, **options):
    return jobs(snakemake(project, "--dry-run", **options))


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


@pytest.fixture
def workflow(tmp_path):
    return copy_workflow(tmp_path / "workflow")


@pytest.mark.parametrize(
    ("file", "addition", "rules"),
    [
        (
            "lib/phrasense/samplers/moves.py",
            "EDITED = 1\n",
            {"train_controlled_lda", "induce_word_senses"} | SELECTION | IDIOM_MODELS,
        ),
        ("lib/phrasense/samplers/compositional.py", "EDITED = 1\n", IDIOM_MODELS),
        (
            "lib/phrasense/attributes/selection.py",
            "EDITED = 1\n",
            {"predict_attributes"} | SELECTION,
        ),
        (
            "lib/phrasense/study/attributes/models/lexicon.py",
            "EDITED = 1\n",
            {"predict_attributes"} | SELECTION - {"select_attributes"},
        ),
        ("resources/paths.tsv", "apposition\tnoun\t>appos\n", COUNTS),
    ],
)
def test_an_edit(file, addition, rules, project, workflow):
    append(workflow / file, addition)
    assert planned(project, workflow=workflow).keys() == rules


def test_reinstalling_reformatting_and_rewording_errors_rerun_nothing(project, workflow):
    reformat = ["-m", "ruff", "format", "--line-length=60", "lib", "workflow_scripts"]
    subprocess.run([sys.executable, *reformat], cwd=workflow, check=True)
    append(workflow / "lib/phrasense/corpus/parsing.py", "# A comment.\n")
    append(workflow / "resources/paths.tsv", "# A comment.\n")
    tables = workflow / "lib/phrasense/files/streams.py"
    reworded = tables.read_text(encoding="utf-8").replace("can't be read", "is unreadable")
    assert "is unreadable" in reworded
    tables.write_text(reworded, encoding="utf-8")
    configure(project, parser={"threads": 2})
    assert not planned(project, workflow=workflow)


def test_a_new_topic_number_trains_one_model(project):
    configure(project, attributes={"topic_sweep": [6, 7]})
    rerun = planned(project)
    assert (
        rerun.keys()
        == {"train_controlled_lda", "select_attributes", "evaluate_attributes"} | SCORES
    )
    # One for each of the two gold sets.
    assert rerun["train_controlled_lda"] == rerun["select_attributes"] == 2


def test_a_setting_of_the_selection(project):
    configure(project, attributes={"entropy_selection": "single"})
    assert planned(project).keys() == {"predict_attributes"} | SELECTION


def test_a_new_phrase_parses_only_its_own_sentences(project):
    append(project / "phrases.tsv", "have the air\n")
    assert planned(project).keys() == PHRASE_SENTENCES | {"induce_word_senses"} | IDIOM_MODELS
    before = dates(project / "results/parses")
    snakemake(project, "results/idioms/usages.parquet")
    new = PARSES.rows(*dates(project / "results/parses").keys() - before.keys())
    assert new
    assert all("air" in sentence["lemma"] for sentence in new)


def test_a_new_corpus_file_leaves_the_others_alone(project):
    before = dates(project / "results/corpus") | dates(project / "results/trees")
    (project / "corpus/new.txt").write_text("The speed of the boat was high.")
    assert jobs(snakemake(project, "results/attributes/pseudo_documents.parquet")) == dict.fromkeys(
        ("read_source", "parse_attribute_sentences", "extract_counts", "merge_counts"), 1
    )
    assert before.items() < dates(project / "results").items()


def test_an_upgrade_of_the_corpus_code_parses_nothing_again(project, workflow):
    append(workflow / "lib/phrasense/corpus/arrays.py", "EDITED = 1\n")
    before = dates(project / "results/parses")
    printed = snakemake(project, "results/attributes/pseudo_documents.parquet", workflow=workflow)
    assert set(re.findall(r"parsing (\S+) sentences", printed)) == {"0"}
    assert dates(project / "results/parses") == before
