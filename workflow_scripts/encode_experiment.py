from _job import Job, job

from phrasense.run.schemas.attributes import ATTRIBUTES, EMBEDDINGS, GOLD_PHRASES
from phrasense.study.attributes.evidence.embeddings import embedding_table
from phrasense.study.attributes.training import pairs_of


@job
def main(job: Job) -> None:
    attributes = ATTRIBUTES.rows(job.input.attributes)
    pairs = pairs_of(GOLD_PHRASES.rows(job.input.phrases))
    EMBEDDINGS.write(job.output[0], embedding_table(attributes, pairs, job.params.encoder))
