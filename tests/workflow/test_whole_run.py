import os
import resource
import shutil
import signal
import subprocess

import pyarrow.compute as pc
import pyarrow.parquet as pq

from phrasense.run import layout
from support.small_project import write_project
from support.workflow import command, dates, differing_tables, jobs, snakemake


def scores(folder, **wanted):
    table = pq.read_table(folder / "results/metrics.parquet")
    for column, value in wanted.items():
        table = table.filter(pc.field(column) == value)
    return table.to_pylist()


def test_the_papers_models_find_the_planted_attributes(finished_run):
    rows = scores(finished_run, gold="planted", subset="ten", split="test", metric="top1")
    for model in ("controlled_lda", "labeled_lda", "dependency_vsm", "pattern_vsm"):
        assert min(row["value"] for row in rows if row["model"] == model) > 0.7
    assert max(row["value"] for row in rows if row["model"] == "majority") < 0.2


def test_a_second_run_does_nothing(project):
    before = dates(project)
    assert "Nothing to be done" in snakemake(project)
    assert dates(project) == before


def test_one_core_with_a_full_disk_and_kills_gives_the_same_tables_as_two(finished_run, tmp_path):
    """As far as a sampler's results. .ci/run compares two whole runs."""
    write_project(tmp_path)
    targets = [layout.PSEUDO_DOCUMENTS, layout.WORD_SPACE]
    targets += [layout.TOPICS.format(gold="planted", subset="ten", topics=6, seed=0)]
    # Reading WordNet takes longer than all the rest.
    for folder in ("results/downloads", "results/lexicon"):
        shutil.copytree(finished_run / folder, tmp_path / folder)
    line = command(*targets, cores=1)

    def small_files_only():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    full = subprocess.run(
        line, cwd=tmp_path, preexec_fn=small_files_only, capture_output=True, text=True
    )
    assert "the disk is full" in full.stderr

    def kill_in(rule):
        """As soon as a job of the rule has spoken, and so is at work."""
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(line, cwd=tmp_path, start_new_session=True, **options) as run:
            assert any(line.startswith(f"[{rule}") for line in run.stderr)
            os.killpg(run.pid, signal.SIGKILL)

    kill_in("read_source")
    kill_in("parse_attribute_sentences")
    shards = dates(tmp_path / "results/corpus")
    assert "read_source" not in jobs(snakemake(tmp_path, *targets, cores=1))
    assert dates(tmp_path / "results/corpus") == shards
    assert differing_tables(finished_run, tmp_path, whole=False) == []
