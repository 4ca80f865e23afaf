from pathlib import Path

from _job import Job, job

from phrasense.annotation.annotator import Annotator
from phrasense.annotation.shards import annotate_shard
from phrasense.config.corpus import Parser
from phrasense.corpus.parsing import parse_store
from phrasense.corpus.shards import read_shard
from phrasense.schemas.annotations import ANNOTATIONS


@job
def main(job: Job) -> None:
    parser = Parser.of_job(job.params.parser, job.config)
    store = parse_store(job.params.results, parser, job.wildcards.source)
    sentences = read_shard(job.input.shard, None, *job.input.duplicates)
    annotator, folder = Annotator(".", **job.params.annotation), Path(job.params.source_folder)
    with ANNOTATIONS.writer(job.output[0]) as writer:
        for table in annotate_shard(annotator, sentences, folder, parser, store):
            writer.write_table(table)
