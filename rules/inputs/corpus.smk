"""What reading a source waits for, and what tells that its files have changed."""

from phrasense.corpus.sources import NLTK_PREFIX
from phrasense.workflow.large_files import LargeFiles

CORPUS_FILES = LargeFiles(Path(".snakemake/phrasense/digests"))


def is_nltk(source):
    return SOURCES[source][0].startswith(NLTK_PREFIX)


@cache
def request_for(source):
    """A file that is written anew when the source has yet to be read.

    Snakemake builds a missing input of a finished table only if what it is made from is newer, and
    has another checksum than the last time.
    """
    begin_run()
    folder = Path(layout.SOURCE.format(source=source))
    request = folder.with_name(".requests") / source
    if workflow.is_main_process and not (folder.exists() and request.exists()):
        request.parent.mkdir(parents=True, exist_ok=True)
        request.write_text(f"{STARTED}\n")
    return str(request)


def nltk_download(wildcards):
    return ancient(layout.DOWNLOADED.format(wildcards.source)) if is_nltk(wildcards.source) else []


def corpus_contents(wildcards):
    source = wildcards.source
    return None if is_nltk(source) else CORPUS_FILES.digest(source, SOURCES[source])
