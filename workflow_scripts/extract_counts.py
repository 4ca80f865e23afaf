from _job import Job, job

from phrasense.corpus.held_out import without_held_out
from phrasense.corpus.shards import without_duplicates
from phrasense.run.schemas.attributes import PSEUDO_DOCUMENTS
from phrasense.run.schemas.corpus import TREES
from phrasense.study.attributes.extraction.paths import read_paths
from phrasense.study.attributes.extraction.patterns import read_patterns
from phrasense.study.attributes.extraction.pseudo_documents import extract


@job
def main(job: Job) -> None:
    trees = without_duplicates(TREES.read(job.input.trees), job.input.shard, *job.input.duplicates)
    trees = without_held_out(trees, [job.input.held_out])
    paths, patterns = read_paths(job.params.paths), read_patterns(job.params.patterns)
    PSEUDO_DOCUMENTS.write(job.output[0], extract(trees, job.params.nouns, paths, patterns))
