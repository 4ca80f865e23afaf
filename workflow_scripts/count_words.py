from _job import Job, job

from phrasense.run.schemas.words import VOCABULARY
from phrasense.words.vocabulary import vocabulary


@job
def main(job: Job) -> None:
    VOCABULARY.write(job.output[0], vocabulary(list(job.input.counts)))
