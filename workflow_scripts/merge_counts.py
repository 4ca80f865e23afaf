from _job import Job, job

from phrasense.run.schemas.attributes import PSEUDO_DOCUMENTS
from phrasense.study.attributes.extraction.pseudo_documents import merge


@job
def main(job: Job) -> None:
    PSEUDO_DOCUMENTS.write(job.output[0], merge(map(PSEUDO_DOCUMENTS.read, job.input.counts)))
