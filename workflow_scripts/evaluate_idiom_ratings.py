from _job import Job, job

from phrasense.config.idioms import Sampling
from phrasense.idioms.evaluation.baselines import Baselines
from phrasense.idioms.evaluation.ratings import evaluate_ratings
from phrasense.idioms.records import Material
from phrasense.schemas.evaluation import METRICS, SIGNIFICANCE
from phrasense.schemas.idioms import PHRASES, RATINGS_GOLD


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
