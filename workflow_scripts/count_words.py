from _job import Job, job

from phrasense.attributes.cooccurrence import vocabulary
from phrasense.schemas.attributes import VOCABULARY


@job
def main(job: Job) -> None:
    VOCABULARY.write(job.output[0], vocabulary(list(job.input.shards), *job.input.duplicates))
