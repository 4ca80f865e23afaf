from _job import Job, job

from phrasense.run.schemas.attributes import GOLD_PHRASES
from phrasense.study.attributes.gold.semcor import semcor_phrases


@job
def main(job: Job) -> None:
    GOLD_PHRASES.write(job.output[0], semcor_phrases())
