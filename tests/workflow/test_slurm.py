"""The Slurm profile, with scripts in place of Slurm's commands. cluster_run.sh uses a real one."""

import os
import shutil

import pytest
import yte

from support.workflow import CHECKOUT, jobs, phrasense_run


@pytest.fixture
def slurm(tmp_path, monkeypatch):
    """Sets what a command does. Until then it succeeds in silence."""
    (folder := tmp_path / "commands").mkdir()
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")

    def define(name, script=""):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)

    for name in ("sacct", "sacctmgr", "sbatch", "scancel", "scontrol", "sinfo", "squeue", "sshare"):
        define(name)
    return define


@pytest.mark.parametrize(("sacct", "chosen"), [("exit 0", "sacct"), ("exit 1", "squeue")])
def test_the_status_command_is_one_that_answers(sacct, chosen, slurm):
    slurm("sacct", sacct)
    with (CHECKOUT / "resources/slurm/config.yaml").open() as profile:
        assert yte.process_yaml(profile, require_use_yte=True)["slurm-status-command"] == chosen


def test_a_refusal_is_shown_in_slurms_own_words(project, slurm):
    slurm("sbatch", "echo 'sbatch: error: Invalid account' >&2; exit 1")
    (project / (target := "results/attributes/vocabulary.parquet")).unlink()
    printed = phrasense_run(project, target, "--slurm", "--retries=0", succeeds=False)
    assert "sbatch: error: Invalid account" in printed
    assert "run out of memory" not in printed


def test_no_job_is_in_a_group(project, slurm):
    """After a checkpoint, Snakemake never counted some of a group's jobs as finished."""
    shutil.rmtree(project / "results/attributes")
    printed = phrasense_run(project, "--slurm", "--dry-run")
    assert jobs(printed)["evaluate_attributes"] == 6 and jobs(printed)["write_report"] == 1
    assert "group job" not in printed.lower()


@pytest.mark.parametrize(("state", "succeeds"), [("COMPLETED", True), ("FAILED", False)])
def test_a_job_is_still_followed_after_slurm_failed_to_answer(state, succeeds, project, slurm):
    (project / (target := "results/attributes/vocabulary.parquet")).rename(project / "made")
    slurm("sbatch", f"cp made {target}; echo 7")
    slurm("sacct", f"case $* in *--name*) [ -e asked ] || ! touch asked && echo '7|{state}';; esac")
    options = "--retries=0 --slurm-status-attempts=1 --slurm-init-seconds-before-status-checks=1"
    printed = phrasense_run(project, target, "--slurm", *options.split(), succeeds=succeeds)
    assert "Slurm didn't say how the jobs are doing" in printed
    assert ("SLURM-job '7' failed" in printed) != succeeds


def test_short_jobs_stay_off_the_cluster(project, slurm):
    slurm("sbatch", "exit 1")
    (project / (target := "results/metrics.parquet")).unlink()
    phrasense_run(project, target, "--slurm", "--retries=0")
    assert (project / target).exists()
