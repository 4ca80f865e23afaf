"""The few things that Snakemake has no setting for, done through its `workflow` object.

That object is not a public interface. tests/workflow/test_scheduling.py fails if it changes.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from phrasense.errors import PhrasenseError
from phrasense.run import layout


def machine_megabytes() -> int:
    """The memory that this process may use: the machine's, a container's or a Slurm job's."""
    limits = [os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") // 10**6]
    with suppress(OSError, ValueError):
        limits.append(int(Path("/sys/fs/cgroup/memory.max").read_text()) // 10**6)
    with suppress(KeyError, ValueError):
        limits.append(int(os.environ["SLURM_MEM_PER_NODE"]))
    with suppress(KeyError, ValueError):
        limits.append(int(os.environ["SLURM_MEM_PER_CPU"]) * int(os.environ["SLURM_CPUS_ON_NODE"]))
    # To Slurm, 0 means all of a node's memory.
    return min(filter(None, limits))


def limit_to_this_machine(workflow: Any) -> None:
    """A local run ignores the resources that have no limit. Every job uses the first GPU."""
    if workflow.local_exec:
        for name, limit in {"mem_mb": machine_megabytes(), "gpu": 1}.items():
            if name not in workflow.global_resources.keys():  # noqa: SIM118
                workflow.register_resource(name, limit)


def drop_default_rate_limit(workflow: Any) -> None:
    """With a limit, each finished job leaves Snakemake a timer that fires every second for good.

    After some hundred jobs they fill a core. Its default of 100 jobs a second is never reached.
    """
    settings = workflow.scheduling_settings
    limit = settings and settings.max_jobs_per_timespan
    if limit and (limit.max_jobs, limit.timespan) == (100, 1):
        settings.max_jobs_per_timespan = None


def benchmark_rules(workflow: Any, folder: Path) -> None:
    """Give each rule of `folder` that has logs/NAME.log the `benchmark:` logs/NAME.usage.tsv."""
    for rule in workflow.rules:
        if rule.log and Path(str(rule.snakefile)).resolve().is_relative_to(folder):
            rule.benchmark_modifier = rule.log_modifier
            rule.benchmark = str(rule.log[0]).removesuffix(".log") + layout.USAGE_SUFFIX


def require_all_jobs(workflow: Any) -> None:
    """With --keep-going, Snakemake reports success even if it lost track of some jobs."""
    if left := sorted({job.rule.name for job in workflow.dag.needrun_jobs()}):
        raise PhrasenseError(
            f"The run stopped short of its targets, and never ran {', '.join(left)}. "
            "Run the same command again: finished jobs are kept."
        )
