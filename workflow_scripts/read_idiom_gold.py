from _job import Job, job

from phrasense.run.config.idioms import RatingsGold, UsageSet
from phrasense.run.schemas.idioms import RATINGS_GOLD, USAGE_GOLD
from phrasense.study.idioms.gold import ratings_gold, usage_gold


@job
def main(job: Job) -> None:
    if job.wildcards.kind == "usage":
        USAGE_GOLD.write(job.output[0], usage_gold(UsageSet(**job.params.table)))
    else:
        RATINGS_GOLD.write(job.output[0], ratings_gold(RatingsGold(**job.params.table)))
