from _job import Job, job

from phrasense.run.schemas.evaluation import METRICS, OWN_ANSWERS, SIGNIFICANCE
from phrasense.study.bench.gold_sets import GoldSet
from phrasense.study.bench.idiom_scores import evaluate_idioms


@job
def main(job: Job) -> None:
    gold_set, own = GoldSet(job.params.kind, job.wildcards.gold), OWN_ANSWERS.rows(*job.input.own)
    metrics, tests = evaluate_idioms(gold_set, dict(job.input.items()), job.params.window, own)
    METRICS.write(job.output.metrics, metrics)
    SIGNIFICANCE.write(job.output.significance, tests)
