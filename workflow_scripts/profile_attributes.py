from _job import Job, job

from phrasense.attributes.evidence.profiles import profiles
from phrasense.schemas.attributes import ATTRIBUTES, PROFILES, PSEUDO_DOCUMENTS, WORD_SPACE


@job
def main(job: Job) -> None:
    space = WORD_SPACE.read(job.input.space)
    attributes = ATTRIBUTES.rows(job.input.attributes)
    counts = PSEUDO_DOCUMENTS.read(job.input.counts)
    PROFILES.write(job.output.spelling, profiles(space, attributes, counts, spelling=True))
    PROFILES.write(job.output.no_spelling, profiles(space, attributes, counts, spelling=False))
