import pyarrow as pa
from _job import Job, job

from phrasense.schemas.evaluation import METRICS, SIGNIFICANCE


@job
def main(job: Job) -> None:
    for kind in (METRICS, SIGNIFICANCE):
        kind.write(job.output[kind.name], pa.concat_tables(map(kind.read, job.input[kind.name])))
