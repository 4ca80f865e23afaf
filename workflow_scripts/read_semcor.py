from _job import Job, job

from phrasense.attributes.gold.semcor import semcor_phrases
from phrasense.schemas.attributes import GOLD_PHRASES


@job
def main(job: Job) -> None:
    GOLD_PHRASES.write(job.output[0], semcor_phrases())
