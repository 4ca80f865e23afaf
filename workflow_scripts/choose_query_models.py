from _job import Job, job

from phrasense.run.schemas.attributes import GLOSS_PHRASES, PREDICTIONS, QUERY_MODELS
from phrasense.study.attributes.evaluation.query_models import query_models
from phrasense.study.attributes.gold.query_source import QuerySource


@job
def main(job: Job) -> None:
    rows = query_models(
        QuerySource(**job.params.queries),
        PREDICTIONS.rows(*job.input.predictions),
        GLOSS_PHRASES.rows(job.input.gloss_phrases),
        job.params.topics,
    )
    shared = {"encoder": job.params.encoder, "entropy_selection": job.params.entropy_selection}
    shared["labels"] = job.params.labels
    QUERY_MODELS.write(job.output[0], (row | shared for row in rows))
