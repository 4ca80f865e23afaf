import pyarrow as pa
from _job import Job, job

from phrasense.run.schemas.idioms import JUDGEMENTS, PHRASES


@job
def main(job: Job) -> None:
    for kind, name in ((PHRASES, "phrases"), (JUDGEMENTS, "sentences")):
        kind.write(job.output[name], pa.concat_tables(map(kind.read, job.input[name])))
