"""How much of the machine a query may use."""

import os


def usable_cores() -> int:
    """OMP_NUM_THREADS, which Snakemake sets for each job, or else all that the process may use."""
    wanted = os.environ.get("OMP_NUM_THREADS", "")
    if wanted.isdecimal():
        return max(int(wanted), 1)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
