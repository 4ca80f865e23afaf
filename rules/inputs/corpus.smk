"""What reading a source waits for, and what tells that its files have changed."""

from phrasense.corpus.sources import NLTK_PREFIX
from phrasense.workflow.large_files import LargeFiles

CORPUS_FILES = LargeFiles(Path(".snakemake/phrasense/digests"))


def is_nltk(source):
    return SOURCES[source][0].startswith(NLTK_PREFIX)


def nltk_download(wildcards):
    begin_run()
    return ancient(layout.DOWNLOADED.format(wildcards.source)) if is_nltk(wildcards.source) else []


def corpus_contents(wildcards):
    source = wildcards.source
    return None if is_nltk(source) else CORPUS_FILES.digest(source, SOURCES[source])
