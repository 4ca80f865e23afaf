from _job import Job, job

from phrasense.run.schemas.attributes import ATTRIBUTES, PSEUDO_DOCUMENTS, VECTORS
from phrasense.study.attributes.catalogue import PAPER_MODELS
from phrasense.study.attributes.evidence.vectors import count_vectors


@job
def main(job: Job) -> None:
    counts = PSEUDO_DOCUMENTS.read(job.input.counts)
    attributes = ATTRIBUTES.rows(job.input.attributes)
    vectors = count_vectors(
        PAPER_MODELS[job.wildcards.model], counts, attributes, job.params.min_count
    )
    VECTORS.write(job.output[0], vectors)
