from pathlib import Path

from _job import Job, job

from phrasense.corpus.sharding import write_source
from phrasense.run.config.corpus import Reading


@job
def main(job: Job) -> None:
    settings = Reading(**job.params.reading)
    write_source(job.wildcards.source, job.params.files, settings, Path(job.output.folder))
