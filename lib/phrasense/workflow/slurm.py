"""What a run needs on Slurm that Snakemake's executor doesn't do."""

import subprocess
from collections.abc import AsyncIterator
from typing import Any

# Slurm forgets a finished job after five minutes, unless it keeps accounts.
_SECONDS_TO_NEXT_TRY = 5


def status_command() -> str:
    """`sacct` is installed even where the cluster keeps no accounts, and then never answers."""
    try:
        subprocess.run(["sacct", "--noheader"], check=True, capture_output=True, timeout=30)
    except (OSError, subprocess.SubprocessError):
        return "squeue"
    return "sacct"


def keep_asking(plugin: Any) -> None:
    """When a query of Slurm fails, the executor forgets its jobs, and the run waits for good."""

    class Executor(plugin.executor):
        def report_job_success(self, job: Any) -> None:
            job.aux["ended"] = True
            super().report_job_success(job)

        def report_job_error(self, job: Any, *args: Any, **kwargs: Any) -> None:
            job.aux = (job.aux or {}) | {"ended": True}
            super().report_job_error(job, *args, **kwargs)

        async def check_active_jobs(self, jobs: list[Any]) -> AsyncIterator[Any]:
            followed = [job async for job in super().check_active_jobs(jobs)]
            unfinished = [job for job in jobs if "ended" not in job.aux]
            if len(followed) < len(unfinished):
                self.logger.warning(
                    "Slurm didn't say how the jobs are doing, so it will be asked again. "
                    "If nothing moves, see whether `sacct` or `squeue` works here."
                )
                self.next_seconds_between_status_checks = _SECONDS_TO_NEXT_TRY
            for job in unfinished:
                yield job

    if plugin.name == "slurm":
        plugin.executor = Executor
