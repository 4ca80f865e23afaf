from _job import Job, job

from phrasense.encoder import encode, span_vectors
from phrasense.phrases.uses import Use


@job
def main(job: Job) -> None:
    encode(["a test"], job.params.model)
    span_vectors([Use("a test", 2, 6)], job.params.model)
