from _job import Job, job

from phrasense.corpus.shards import read_shard
from phrasense.idioms.discovery.sequences import add_up, count_sequences
from phrasense.schemas.discovery import SEQUENCES
from phrasense.schemas.words import VOCABULARY


@job
def main(job: Job) -> None:
    words = VOCABULARY.read(job.input.vocabulary)["word"].to_pylist()
    shards = (read_shard(s, ["form", "document"], *job.input.duplicates) for s in job.input.shards)
    SEQUENCES.write(job.output[0], add_up(count_sequences(shard, words) for shard in shards))
