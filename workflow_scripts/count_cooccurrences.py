from _job import Job, job

from phrasense.run.schemas.words import COOCCURRENCES, VOCABULARY
from phrasense.words.cooccurrence import count_cooccurrences
from phrasense.words.vocabulary import shard_forms


@job
def main(job: Job) -> None:
    words = VOCABULARY.read(job.input.vocabulary)["word"]
    (forms,) = shard_forms([job.input.shard], *job.input.duplicates, held_out=job.input.held_out)
    COOCCURRENCES.write(job.output[0], count_cooccurrences(forms, words).to_table())
