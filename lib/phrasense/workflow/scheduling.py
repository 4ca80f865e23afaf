"""Adjustments to Snakemake's own workflow object, made as a run starts."""

import logging
import os
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

# Set while the progress display has the terminal, so that jobs write to their logs alone.
OWN_DISPLAY = "PHRASENSE_OWN_DISPLAY"
# Each stage of the display, with how the names of its files in rules/ begin.
STAGES = {
    "Reading the corpus": ("corpus", "encoder"),
    "Counting words": ("words",),
    "Parsing": ("pseudo_documents",),
    "Attribute models": ("attribute",),
    "Finding phrases": ("discovery", "idiom_contexts"),
    "Idiom models": ("idiom",),
    "Annotating": ("annotation",),
    "Report": ("",),
}


def has_own_display() -> bool:
    return OWN_DISPLAY in os.environ


def machine_megabytes() -> int:
    """The memory that this process may use: the machine's, a container's or a Slurm job's."""
    limits = [os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") // 10**6]
    with suppress(OSError, ValueError):
        limits.append(int(Path("/sys/fs/cgroup/memory.max").read_text()) // 10**6)
    with suppress(KeyError, ValueError):
        limits.append(int(os.environ["SLURM_MEM_PER_NODE"]) or limits[0])
    return min(limits)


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


def announce_stages(workflow: Any) -> None:
    """Add to Snakemake's log records each job's `stage`, and all `stages` with their jobs.

    Snakemake counts the jobs of each rule only at the start, before the shards are known.
    """
    counted = 0
    planned: dict[tuple[str, ...], str] = {}

    def stage_of(rule: Any) -> str:
        file = Path(str(rule.snakefile)).stem
        return next(name for name, starts in STAGES.items() if file.startswith(starts))

    def add(record: logging.LogRecord) -> bool:
        nonlocal counted
        event = getattr(record, "event", None)
        if event == "job_info":
            record.stage = stage_of(workflow.get_rule(vars(record)["rule_name"]))
        if event in ("run_info", "job_info", "progress") and counted != len(workflow.dag):
            counted = len(workflow.dag)
            # Finished jobs drop out of the graph whenever it is rebuilt.
            waiting = workflow.dag.needrun_jobs()
            planned.update({(job.rule.name, *job.wildcards): stage_of(job.rule) for job in waiting})
            record.stages = Counter(planned.values())
        return True

    if has_own_display():
        from snakemake.logging import logger

        logger.addFilter(add)
