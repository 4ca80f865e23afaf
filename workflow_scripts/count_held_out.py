from _job import Job, job

from phrasense.corpus.held_out import is_held_out
from phrasense.corpus.shards import read_shard, shard_name
from phrasense.run.schemas.evaluation import HELD_OUT_COUNTS


@job
def main(job: Job) -> None:
    found = (
        is_held_out(read_shard(shard, ["form"]), job.input.lists) for shard in job.input.shards
    )
    counts = [int(own.sum()) for own in found]
    names = list(map(shard_name, job.input.shards))
    HELD_OUT_COUNTS.write(job.output[0], {"shard": names, "sentences": counts})
