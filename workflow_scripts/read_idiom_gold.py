from _job import Job, job

from phrasense.idioms.user_tables import read_ratings_gold, read_usage_gold
from phrasense.run.config.idioms import RatingsGold, UsageGold
from phrasense.run.schemas.idioms import RATINGS_GOLD, USAGE_GOLD


@job
def main(job: Job) -> None:
    if job.wildcards.kind == "usage":
        USAGE_GOLD.write(job.output[0], read_usage_gold(UsageGold(**job.params.table)))
    else:
        RATINGS_GOLD.write(job.output[0], read_ratings_gold(RatingsGold(**job.params.table)))
