"""What a first run makes, and what it leaves to other targets."""

import shutil
import subprocess
import sys

import pytest

from phrasense.idioms.queries import Idioms
from phrasense.run import layout
from support.workflow import CHECKOUT, configure, jobs, snakemake


@pytest.mark.slow
def test_a_first_run_describes_its_phrases_with_one_model(tmp_path):
    planned = jobs(snakemake(tmp_path, "--dry-run"))
    assert planned["describe_phrases"] == planned["induce_word_senses"] == 1
    assert "evaluate_senses" not in planned


def test_the_other_models_answer_as_if_the_run_had_made_their_tables(project):
    def kappas():
        models = Idioms(project).models
        return {model: Idioms(project, model).kappas(["cold feet"])[0] for model in models}

    stored = kappas()
    for path in project.glob(f"{layout.PUBLISHED}/*/results/idioms"):
        shutil.rmtree(path / "models")
        (path / "word_senses/paper.parquet").unlink()
    assert kappas() == pytest.approx(stored, abs=0.05)


def test_the_targets_describe_and_senseval_make_the_rest(project):
    configure(project, idioms={"ratings": {}})
    planned = jobs(snakemake(project, "describe", "senseval", "--dry-run"))
    assert planned["describe_phrases"] == len(Idioms(project).models)
    assert planned["evaluate_senses"] == planned["publish_models"] == 1


def test_the_target_index_needs_no_model(project):
    planned = jobs(snakemake(project, "index", "--dry-run", "--forceall"))
    assert planned.keys() <= {
        "download_nltk",
        "read_source",
        "index_shard",
        "publish_models",
        "index",
    }


def test_a_job_starts_without_pandas_and_can_still_use_it():
    script = (
        "import _job, sys, pyarrow; table = pyarrow.table({'a': [1]});"
        "print('pandas' in sys.modules, table.to_pandas().shape)"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script], cwd=CHECKOUT / "workflow_scripts"
    )
    assert printed.strip() == b"False (1, 1)"
