from _job import Job, job

from phrasense.run.config.idioms import Induction
from phrasense.run.schemas.evaluation import METRICS
from phrasense.study.idioms.evaluation.senses import senseval_metrics


@job
def main(job: Job) -> None:
    settings = Induction(**job.params.induction)
    METRICS.write(
        job.output[0],
        senseval_metrics(settings, job.params.window, job.params.seed, job.params.uses_encoder),
    )
