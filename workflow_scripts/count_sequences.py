from _job import Job, job

from phrasense.corpus.shards import read_shard
from phrasense.idioms.discovery.sequences import count_sequences
from phrasense.run.schemas.discovery import SEQUENCES
from phrasense.run.schemas.words import VOCABULARY


@job
def main(job: Job) -> None:
    words = VOCABULARY.read(job.input.vocabulary)["word"].to_pylist()
    shard = read_shard(job.input.shard, ["form", "document"], *job.input.duplicates)
    SEQUENCES.write(job.output[0], count_sequences(shard, words))
