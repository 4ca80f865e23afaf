from _job import Job, job

from phrasense.config.idioms import Induction
from phrasense.idioms.evaluation.senses import senseval_metrics
from phrasense.schemas.evaluation import METRICS


@job
def main(job: Job) -> None:
    settings = Induction(**job.params.induction)
    METRICS.write(
        job.output[0],
        senseval_metrics(settings, job.params.window, job.params.seed, job.params.minilm),
    )
