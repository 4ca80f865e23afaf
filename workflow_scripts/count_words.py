from _job import Job, job

from phrasense.run.schemas.words import VOCABULARY
from phrasense.words.vocabulary import SHARDS_COUNTED, count_words, sample_of_shards, shard_forms


@job
def main(job: Job) -> None:
    shards = sample_of_shards(job.input.shards, SHARDS_COUNTED)
    forms = shard_forms(shards, *job.input.duplicates, held_out=job.input.held_out)
    VOCABULARY.write(job.output[0], count_words(forms))
