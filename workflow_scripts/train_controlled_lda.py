from _job import Job, job

from phrasense.attributes.extraction.counts import count_matrix
from phrasense.attributes.models.controlled_lda import train
from phrasense.schemas.attributes import ATTRIBUTES, PSEUDO_DOCUMENTS, TOPICS, TRACE, VECTORS


@job
def main(job: Job) -> None:
    attributes = ATTRIBUTES.rows(job.input.attributes)
    trained = train(
        count_matrix(PSEUDO_DOCUMENTS.read(job.input.counts), attributes, "path"),
        [attribute["name"] for attribute in attributes],
        topics=int(job.wildcards.topics),
        sweeps=job.params.sweeps,
        seed=int(job.wildcards.seed),
        min_count=job.params.min_count,
    )
    VECTORS.write(job.output.vectors, trained.vectors)
    TOPICS.write(job.output.topics, trained.topics)
    TRACE.write(job.output.trace, trained.trace)
