from _job import Job, job

from phrasense.encoder import encode


@job
def main(job: Job) -> None:
    encode(["a test"], job.params.model)
