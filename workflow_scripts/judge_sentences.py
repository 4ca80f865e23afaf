from _job import Job, job

from phrasense.idioms.stored import judge_all, stored_model
from phrasense.schemas.idioms import JUDGEMENTS, USAGE_GOLD


@job
def main(job: Job) -> None:
    model = stored_model(job.wildcards.model, job.input, job.params)
    unlabelled = USAGE_GOLD.read(job.input.gold, ["phrase", "sentence"]).to_pylist()
    JUDGEMENTS.write(job.output[0], judge_all(model, unlabelled))
