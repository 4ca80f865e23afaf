from _job import Job, job

from phrasense.idioms.vocabulary import corpus_vocabulary
from phrasense.schemas.idioms import VOCABULARY


@job
def main(job: Job) -> None:
    duplicates = next(iter(job.input.duplicates), None)
    VOCABULARY.write(job.output[0], corpus_vocabulary(job.input.shards, duplicates))
