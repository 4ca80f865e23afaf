from _job import Job, job

from phrasense.attributes.extraction.anchors import may_mention
from phrasense.config.corpus import Parser
from phrasense.corpus.parsing import parse_store, universal_trees
from phrasense.schemas.corpus import SENTENCES, TREES


@job
def main(job: Job) -> None:
    parser = Parser.of_job(job.params.parser, job.config)
    sentences = may_mention(SENTENCES.read(job.input.shard), job.params.nouns)
    store = parse_store(job.params.results, parser, job.wildcards.source)
    TREES.write(job.output[0], universal_trees(sentences, parser, store))
