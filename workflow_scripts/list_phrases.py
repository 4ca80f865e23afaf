from _job import Job, job

from phrasense.idioms.user_tables import phrase_list
from phrasense.run.schemas.discovery import DISCOVERIES
from phrasense.run.schemas.idioms import PHRASE_LIST, RATINGS_GOLD, USAGE_GOLD


@job
def main(job: Job) -> None:
    discovered = DISCOVERIES.rows(*job.input.discovered)[: job.params.discover]
    origins = {
        "listed": job.params.listed,
        "ratings": [row["phrase"] for row in RATINGS_GOLD.rows(*job.input.ratings)],
        "discovered": [row["phrase"] for row in discovered],
        "usage": [row["phrase"] for row in USAGE_GOLD.rows(*job.input.usage)],
    }
    PHRASE_LIST.write(job.output[0], phrase_list(origins))
