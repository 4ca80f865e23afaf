from _job import Job, job

from phrasense.attributes.extraction.pseudo_documents import merge
from phrasense.schemas.attributes import PSEUDO_DOCUMENTS


@job
def main(job: Job) -> None:
    PSEUDO_DOCUMENTS.write(job.output[0], merge(map(PSEUDO_DOCUMENTS.read, job.input.counts)))
