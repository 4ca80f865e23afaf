from _job import Job, job

from phrasense.attributes.evidence.profiles import profiles
from phrasense.attributes.models.distributional import SETTINGS, WITHOUT_SPELLING
from phrasense.schemas.attributes import ATTRIBUTES, PROFILES, PSEUDO_DOCUMENTS
from phrasense.schemas.words import WORD_SPACE


@job
def main(job: Job) -> None:
    space = WORD_SPACE.read(job.input.space)
    attributes = ATTRIBUTES.rows(job.input.attributes)
    counts = PSEUDO_DOCUMENTS.read(job.input.counts)
    for settings in (SETTINGS, WITHOUT_SPELLING):
        table = profiles(space, attributes, counts, settings.cues, settings.cue_likeness)
        PROFILES.write(job.output[settings.profiles], table)
