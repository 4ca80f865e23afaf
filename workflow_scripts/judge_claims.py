from _job import Job, job

from phrasense.run.schemas.attributes import ATTRIBUTES, CLAIMS, GOLD_PHRASES, VECTORS
from phrasense.run.schemas.evaluation import METRICS
from phrasense.study.attributes.evaluation.claims import claims
from phrasense.study.attributes.evaluation.matched import matched_metrics, matched_phrases
from phrasense.study.attributes.evaluation.replication import Replication


@job
def main(job: Job) -> None:
    phrases = GOLD_PHRASES.rows(job.input.semcor)
    experiments = {
        subset: Replication(
            subset,
            [row["name"] for row in ATTRIBUTES.rows(job.input[f"{subset}_attributes"])],
            phrases,
            zip(models, map(VECTORS.read, job.input[f"{subset}_vectors"]), strict=True),
            job.params.entropy_selection,
        )
        for subset, models in job.params.models.items()
    }
    CLAIMS.write(job.output.claims, claims(experiments))
    ten = experiments["ten"]
    matched = matched_phrases(ten.phrases, ten.sparse.tolist())
    GOLD_PHRASES.write(job.output.phrases, matched)
    METRICS.write(job.output.metrics, matched_metrics(ten, matched))
