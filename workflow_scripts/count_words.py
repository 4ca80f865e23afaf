from _job import Job, job

from phrasense.schemas.attributes import VOCABULARY
from phrasense.words.cooccurrence import vocabulary


@job
def main(job: Job) -> None:
    VOCABULARY.write(job.output[0], vocabulary(list(job.input.shards), *job.input.duplicates))
