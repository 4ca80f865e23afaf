from _job import Job, job

from phrasense.idioms.model import Material
from phrasense.run.config.idioms import Sampling
from phrasense.run.schemas.evaluation import METRICS, SIGNIFICANCE
from phrasense.run.schemas.idioms import JUDGEMENTS, USAGE_GOLD
from phrasense.study.idioms.evaluation.baselines import Baselines
from phrasense.study.idioms.evaluation.usage import evaluate_usage


@job
def main(job: Job) -> None:
    metrics, tests = evaluate_usage(
        job.wildcards.gold,
        USAGE_GOLD.rows(job.input.gold),
        [JUDGEMENTS.rows(path) for path in job.input.answers],
        [JUDGEMENTS.rows(path) for path in job.input.alone],
        Baselines(Material(job.input, Sampling(window=job.params.window))),
    )
    METRICS.write(job.output.metrics, metrics)
    SIGNIFICANCE.write(job.output.significance, tests)
