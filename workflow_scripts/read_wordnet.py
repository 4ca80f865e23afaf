from _job import Job, job

from phrasense.attributes.gold.glosses import gloss_phrases
from phrasense.attributes.gold.wordnet import adjective_links, wordnet_attributes
from phrasense.schemas.attributes import ADJECTIVE_LINKS, ATTRIBUTES, GLOSS_PHRASES


@job
def main(job: Job) -> None:
    ATTRIBUTES.write(job.output.attributes, wordnet_attributes())
    ADJECTIVE_LINKS.write(job.output.links, adjective_links())
    GLOSS_PHRASES.write(job.output.phrases, gloss_phrases(job.params.core_wordnet))
