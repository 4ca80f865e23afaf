from _job import Job, job

from phrasense.corpus.shards import read_shard
from phrasense.corpus.word_index import write_index
from phrasense.run.schemas.words import VOCABULARY
from phrasense.words.vocabulary import word_counts


@job
def main(job: Job) -> None:
    write_index(read_shard(job.input.shard, ["form", "hash"]), job.output.words)
    forms = read_shard(job.input.shard, ["form"], *job.input.duplicates)["form"]
    VOCABULARY.write(job.output.counts, word_counts(forms))
