from _job import Job, job

from phrasense.corpus.parse_store import ParseStore
from phrasense.corpus.parsers.loading import keep_torch_from_spacy
from phrasense.corpus.shards import shard_name
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.corpus import SENTENCES, TREES
from phrasense.study.attributes.extraction.stretches import trees_of_mentions


@job
def main(job: Job) -> None:
    parser = Parser.of_job(job.params.parser, job.config)
    keep_torch_from_spacy(parser)
    sentences = SENTENCES.read(job.input.shard)
    store = ParseStore(job.params.results, parser, shard_name(job.input.shard))
    trees = trees_of_mentions(sentences, job.params.nouns, parser, store, job.params.whole)
    TREES.write(job.output[0], trees)
