from pathlib import Path

from _job import Job, job

from phrasense.run.publishing import publish


@job
def main(job: Job) -> None:
    publish(Path(), job.params.tasks, job.input)
