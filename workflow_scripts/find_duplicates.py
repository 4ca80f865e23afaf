from pathlib import Path

from _job import Job, job

from phrasense.corpus.duplicates import write_duplicates


@job
def main(job: Job) -> None:
    write_duplicates(job.input.shards, Path(job.output[0]))
