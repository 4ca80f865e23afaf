from pathlib import Path

from _job import Job, job

from phrasense.run.config.loading import Config
from phrasense.study.report.results import Results
from phrasense.study.report.writing import write_report


@job
def main(job: Job) -> None:
    config = Config.model_validate(job.params.config | {"encoder": {"model": job.params.encoder}})
    write_report(Results(Path(), config=config, sources=job.params.sources))
