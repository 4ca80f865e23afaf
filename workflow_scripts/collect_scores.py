import pyarrow as pa
from _job import Job, job

from phrasense.run.schemas.evaluation import METRICS, SIGNIFICANCE
from phrasense.study.statistics.corrections import with_holm


@job
def main(job: Job) -> None:
    METRICS.write(job.output.metrics, pa.concat_tables(map(METRICS.read, job.input.metrics)))
    tests = SIGNIFICANCE.rows(*job.input.significance)
    SIGNIFICANCE.write(job.output.significance, with_holm(tests))
