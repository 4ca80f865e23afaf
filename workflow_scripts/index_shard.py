from _job import Job, job

from phrasense.corpus.shard_index import write_index


@job
def main(job: Job) -> None:
    write_index(job.input.shard, job.output[0], *job.input.duplicates)
