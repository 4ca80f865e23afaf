"""Takes the config. Makes CONFIG, checked before any work, and what every stage uses."""

import time
from contextlib import contextmanager

from filelock import FileLock, Timeout

from phrasense import layout
from phrasense.config.loading import load_config
from phrasense.config.syntax import checked_yaml
from phrasense.corpus.parse_store import ParseStore
from phrasense.corpus.shards import corpus_shards, shard_name, shard_paths
from phrasense.corpus.sources import find_sources, passed_over
from phrasense.errors import PhrasenseError
from phrasense.locations import RESOURCES, ROOT
from phrasense.query_folder import configured
from phrasense.schemas.corpus import SOURCE
from phrasense.workflow.fingerprint import code, contents


@contextmanager
def plain_errors():
    """Show a user's mistake as a message, without a traceback."""
    try:
        yield
    except PhrasenseError as error:
        # Once jobs are running, Snakemake would swallow a message given to sys.exit.
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(1)


with plain_errors():
    OWN_CONFIG = Path("config.yaml")
    CONFIG_FILE = checked_yaml(OWN_CONFIG if OWN_CONFIG.exists() else ROOT / OWN_CONFIG)


configfile: CONFIG_FILE


with plain_errors():
    for file in workflow.overwrite_configfiles or ():
        checked_yaml(Path(file))
    CONFIG = load_config(config)
    SOURCES = find_sources(CONFIG.corpus.paths)

ENVIRONMENT = str(ROOT / "envs" / "phrasense.yaml")
EXTRAS_ENVIRONMENT = str(ROOT / "envs" / "extras.yaml")
STARTED = time.time()
RESULTS_LOCK = FileLock(".snakemake/phrasense.lock", blocking=False)


wildcard_constraints:
    source=r"[\w-]+",
    shard=r"\d+",
    gold=r"[\w-]+",
    subset=r"[a-z]+",
    model=r"[a-z0-9_]+",
    topics=r"\d+",
    seed=r"\d+",


def lock_results():
    try:
        RESULTS_LOCK.acquire()
    except Timeout:
        raise PhrasenseError("Another run is at work in this folder. Wait for it, or stop it.")


def drop_default_rate_limit():
    """With a limit, each finished job leaves Snakemake a timer that fires every second for good.

    After some hundred jobs they fill a core. Its default of 100 jobs a second is never reached.
    """
    settings = workflow.scheduling_settings
    limit = settings and settings.max_jobs_per_timespan
    if limit and (limit.max_jobs, limit.timespan) == (100, 1):
        settings.max_jobs_per_timespan = None


def print_passed_over():
    if files := passed_over(CONFIG.corpus.paths):
        print(
            f"Skipped {len(files):,} hidden, backup or system files, such as {files[0]}",
            file=sys.stderr,
        )


def print_new_summary():
    summary = Path(layout.REPORT["summary"])
    if summary.exists() and summary.stat().st_mtime >= STARTED:
        sys.stdout.buffer.write(summary.read_bytes())
        sys.stdout.flush()


def retried(amount):
    """A resource that grows by its first amount with each retry."""
    return lambda wildcards, attempt: amount * attempt


def sources(models):
    """The modules that declare the models, for `code`."""
    return [model.source for model in models]


def source_folder(source):
    """The folder of a source's shards. Asking makes Snakemake wait until it has been read."""
    return checkpoints.read_source.get(source=source).output.folder


def one_shard(wildcards):
    return f"{source_folder(wildcards.source)}/shards/{wildcards.shard}.parquet"


def all_shards(wildcards=None):
    """Every shard. A rule that asks also takes SOURCE_FOLDERS, so all are read side by side."""
    with plain_errors():
        return [str(path) for path in corpus_shards(map(source_folder, SOURCES))]


def for_each_shard(pattern):
    """An input function: `pattern` for each shard."""
    return lambda wildcards: [
        pattern.replace("{source}/{shard}", shard_name(path)) for path in all_shards()
    ]


def parser_download(wildcards):
    """A corpus that comes with its trees needs no parser."""
    accounts = SOURCE.rows(f"{source_folder(wildcards.source)}/source.parquet")
    needed = any(row["without_tree"] for row in accounts)
    return [layout.DOWNLOADED.format(f"parser-{CONFIG.parser.name}")] if needed else []


WORD_LISTS = ancient(expand(layout.DOWNLOADED.format("nltk-{name}"), name=["wordnet", "stopwords"]))
SOURCE_FOLDERS = expand(layout.SOURCE, source=SOURCES)
DUPLICATES = [layout.DUPLICATES] if CONFIG.corpus.drop_duplicates else []
# The device and the threads are left out: changing them must not cause a reparse.
PARSER = CONFIG.parser.model_dump(include={"name", "model"})
PARSER_ENVIRONMENT = EXTRAS_ENVIRONMENT if CONFIG.parser.name == "stanza" else ENVIRONMENT
PARSER_MEMORY = 6000 if CONFIG.parser.name == "stanza" else 2000
PARSER_GPUS = int(CONFIG.parser.device == "gpu")
PARSER_MINUTES = 240 if CONFIG.parser.name == "stanza" else 30
