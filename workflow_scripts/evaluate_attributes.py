from _job import Job, job

from phrasense.run.schemas.attributes import ATTRIBUTE_SCORES, PREDICTIONS
from phrasense.run.schemas.evaluation import METRICS, SIGNIFICANCE
from phrasense.study.attributes.evaluation.scoring import evaluate_stored


@job
def main(job: Job) -> None:
    predictions = PREDICTIONS.rows(*job.input.predictions, *job.input.own)
    files = dict(job.input.items())
    result = evaluate_stored(job.wildcards.gold, job.wildcards.subset, files, predictions)
    METRICS.write(job.output.metrics, result.metrics)
    SIGNIFICANCE.write(job.output.significance, result.significance)
    ATTRIBUTE_SCORES.write(job.output.attribute_scores, result.attribute_scores)
