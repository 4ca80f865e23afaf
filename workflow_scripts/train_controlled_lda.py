from _job import Job, job

from phrasense.run.schemas.attributes import ATTRIBUTES, PSEUDO_DOCUMENTS, TOPICS, TRACE, VECTORS
from phrasense.study.attributes.extraction.counts import count_matrix
from phrasense.study.attributes.models.controlled_lda import train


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
