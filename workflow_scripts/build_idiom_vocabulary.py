from _job import Job, job

from phrasense.schemas.idioms import VOCABULARY
from phrasense.words.context_words import corpus_vocabulary


@job
def main(job: Job) -> None:
    duplicates = next(iter(job.input.duplicates), None)
    VOCABULARY.write(job.output[0], corpus_vocabulary(job.input.shards, duplicates))
