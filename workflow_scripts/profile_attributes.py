from _job import Job, job

from phrasense.run.schemas.attributes import ATTRIBUTES, PROFILES, PSEUDO_DOCUMENTS
from phrasense.run.schemas.words import WORD_SPACE
from phrasense.study.attributes.evidence.profiles import profiles
from phrasense.study.attributes.models.distributional import SETTINGS


@job
def main(job: Job) -> None:
    space = WORD_SPACE.read(job.input.space)
    attributes = ATTRIBUTES.rows(job.input.attributes)
    counts = PSEUDO_DOCUMENTS.read(job.input.counts)
    table = profiles(space, attributes, counts, SETTINGS.cues, SETTINGS.cue_likeness)
    PROFILES.write(job.output.profiles, table)
