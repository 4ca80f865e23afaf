from _job import Job, job

from phrasense.idioms.model import Material
from phrasense.run.config.idioms import Sampling
from phrasense.run.schemas.evaluation import METRICS, SIGNIFICANCE
from phrasense.run.schemas.idioms import PHRASES, RATINGS_GOLD
from phrasense.study.idioms.evaluation.baselines import Baselines
from phrasense.study.idioms.evaluation.ratings import evaluate_ratings


@job
def main(job: Job) -> None:
    metrics, tests = evaluate_ratings(
        job.wildcards.gold,
        RATINGS_GOLD.rows(job.input.gold),
        [PHRASES.rows(path) for path in job.input.answers],
        Baselines(Material(job.input, Sampling(window=job.params.window))),
    )
    METRICS.write(job.output.metrics, metrics)
    SIGNIFICANCE.write(job.output.significance, tests)
