from _job import Job, job

from phrasense.encoder import load_encoder


@job
def main(job: Job) -> None:
    load_encoder(job.params.model)
