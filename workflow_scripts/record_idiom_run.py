import json
from pathlib import Path

from _job import Job, job

from phrasense.run.schemas.idioms import RUN


@job
def main(job: Job) -> None:
    shards, duplicates = (
        [Path(file).relative_to(job.params.results).as_posix() for file in files]
        for files in (job.input.shards, job.input.duplicates)
    )
    settings = {key: value for key, value in job.params.items() if key not in ("code", "results")}
    row = {"settings": json.dumps(settings), "shards": shards}
    RUN.write(job.output[0], [row | {"duplicates": next(iter(duplicates), None)}])
