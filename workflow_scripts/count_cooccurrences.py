from _job import Job, job

from phrasense.run.schemas.words import COOCCURRENCES, VOCABULARY
from phrasense.words.cooccurrence import add_up, count_cooccurrences
from phrasense.words.vocabulary import shard_forms


@job
def main(job: Job) -> None:
    words = VOCABULARY.read(job.input.vocabulary)["word"]
    shards = shard_forms(job.input.shards, *job.input.duplicates)
    counts = add_up((count_cooccurrences(forms, words) for forms in shards), len(words))
    COOCCURRENCES.write(job.output[0], counts.to_table())
