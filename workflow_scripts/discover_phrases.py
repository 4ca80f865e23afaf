from _job import Job, job

from phrasense.idioms.discovery import common_pairs
from phrasense.schemas.idioms import PHRASE_LIST


@job
def main(job: Job) -> None:
    duplicates = next(iter(job.input.duplicates), None)
    pairs = common_pairs(job.input.shards, duplicates, job.params.most)
    PHRASE_LIST.write(job.output[0], ({"phrase": pair, "origin": "discovered"} for pair in pairs))
