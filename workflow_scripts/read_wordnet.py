from _job import Job, job

from phrasense.corpus.parsers.loading import keep_torch_from_spacy
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.attributes import ADJECTIVE_LINKS, ATTRIBUTES, GLOSS_PHRASES
from phrasense.study.attributes.gold.glosses import gloss_phrases
from phrasense.study.attributes.gold.wordnet import adjective_links, wordnet_attributes


@job
def main(job: Job) -> None:
    keep_torch_from_spacy(Parser())
    ATTRIBUTES.write(job.output.attributes, wordnet_attributes())
    ADJECTIVE_LINKS.write(job.output.links, adjective_links())
    GLOSS_PHRASES.write(job.output.phrases, gloss_phrases(job.params.core_wordnet))
