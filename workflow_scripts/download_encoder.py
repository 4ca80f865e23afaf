from _job import Job, job

from phrasense.encoder import Span, encode, span_vectors


@job
def main(job: Job) -> None:
    encode(["a test"], job.params.model)
    span_vectors([Span("a test", 2, 6)], job.params.model)
