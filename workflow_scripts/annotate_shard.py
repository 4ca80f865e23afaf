from pathlib import Path

from _job import Job, job

from phrasense.annotation.annotator import Annotator
from phrasense.annotation.shards import annotate_shard
from phrasense.corpus.parse_store import ParseStore
from phrasense.corpus.parsers.loading import keep_torch_from_spacy
from phrasense.corpus.shards import read_shard, shard_name
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.annotations import ANNOTATIONS


@job
def main(job: Job) -> None:
    parser = Parser.of_job(job.params.parser, job.config)
    keep_torch_from_spacy(parser)
    store = ParseStore(job.params.results, parser, shard_name(job.input.shard))
    sentences = read_shard(job.input.shard, None, *job.input.duplicates)
    annotator, folder = Annotator(".", **job.params.annotation), Path(job.params.source_folder)
    with ANNOTATIONS.writer(job.output[0]) as writer:
        for table in annotate_shard(annotator, sentences, folder, parser, store):
            writer.write_table(table)
