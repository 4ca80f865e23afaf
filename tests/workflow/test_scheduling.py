"""What is done through Snakemake's own `workflow` object, which any release of it may change."""

import os
import re

import pytest

from phrasense.workflow.scheduling import machine_megabytes
from support.workflow import snakemake

SNAKEFILE = """
from pathlib import Path
from phrasense.workflow import scheduling

def begin(wildcards):
    scheduling.limit_to_this_machine(workflow)
    scheduling.drop_default_rate_limit(workflow)
    return "first.txt"

rule last:
    input: begin

rule first:
    output: "first.txt"
    log: "logs/first.log"
    shell: "touch {output}"

scheduling.benchmark_rules(workflow, Path.cwd())

onstart:
    print("Rate limiter:", workflow.scheduler.job_rate_limiter)
    # The job waits for one more input than it has, as when a finished job goes unnoticed.
    (last,) = workflow.dag.targetjobs
    workflow.dag._n_until_ready[last] += 1

onsuccess:
    scheduling.require_all_jobs(workflow)
"""


@pytest.mark.slow
def test_a_run_has_limits_and_benchmarks_and_fails_if_it_stops_short(tmp_path):
    (tmp_path / "Snakefile").write_text(SNAKEFILE)
    printed = snakemake(tmp_path, "--keep-going", workflow=tmp_path, succeeds=False)
    assert re.search(rf"Provided resources: mem_mb\D+{machine_megabytes()}\D+gpu\D+1\b", printed)
    assert "Rate limiter: None" in printed
    assert (tmp_path / "logs/first.usage.tsv").is_file()
    assert "stopped short of its targets, and never ran last." in printed


@pytest.mark.parametrize(
    ("given", "megabytes"),
    [
        ({"SLURM_MEM_PER_NODE": "500"}, 500),
        ({"SLURM_MEM_PER_CPU": "100", "SLURM_CPUS_ON_NODE": "3"}, 300),
        ({"SLURM_MEM_PER_NODE": "0"}, None),
    ],
)
def test_a_run_inside_a_slurm_job_keeps_to_its_memory(given, megabytes, monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    whole_machine = machine_megabytes()
    os.environ.update(given)
    assert machine_megabytes() == (megabytes or whole_machine)
