from _job import Job, job

from phrasense.attributes.extraction.paths import read_paths
from phrasense.attributes.extraction.patterns import read_patterns
from phrasense.attributes.extraction.pseudo_documents import extract
from phrasense.corpus.shards import without_duplicates
from phrasense.schemas.attributes import PSEUDO_DOCUMENTS
from phrasense.schemas.corpus import TREES


@job
def main(job: Job) -> None:
    trees = without_duplicates(TREES.read(job.input.trees), job.input.shard, *job.input.duplicates)
    paths, patterns = read_paths(job.params.paths), read_patterns(job.params.patterns)
    PSEUDO_DOCUMENTS.write(job.output[0], extract(trees, job.params.nouns, paths, patterns))
