"""Takes the config. Makes CONFIG, checked before any work, and what every stage uses."""

import os
import time
from contextlib import contextmanager
from functools import cache

from phrasense.run import layout
from phrasense.run.config.loading import load_config
from phrasense.run.config.syntax import checked_yaml
from phrasense.workflow import start
from phrasense.corpus.shards import corpus_shards, shard_name
from phrasense.corpus.sources import find_sources
from phrasense.errors import PhrasenseError
from phrasense.files.locations import RESOURCES, ROOT
from phrasense.run.folder import Run
from phrasense.run.schemas.corpus import SOURCE
from phrasense.workflow import scheduling, slurm
from phrasense.workflow.fingerprint import code, contents
from phrasense.workflow.job import OWN_DISPLAY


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


wildcard_constraints:
    source=r"[\w-]+",
    shard=r"\d+",
    gold=r"[\w-]+",
    subset=r"[a-z]+",
    model=r"[a-z0-9_]+",
    tasks="all|attributes|idioms|index|describe",
    topics=r"\d+",
    seed=r"\d+",


@cache
def begin_run():
    """What must happen once before any job. A dry run and a job on a cluster change nothing.

    Input functions call this, because a module's `onstart` never runs.
    """
    if workflow.is_main_process and workflow.execution_settings and not workflow.dryrun:
        with plain_errors():
            start.lock_results()
            start.prepare_results(CONFIG, SOURCES)
        scheduling.limit_to_this_machine(workflow)
        scheduling.drop_default_rate_limit(workflow)
        slurm.keep_asking(workflow.executor_plugin)


def end_run():
    with plain_errors():
        scheduling.require_all_jobs(workflow)
    summary = Path(layout.REPORT["summary"])
    if OWN_DISPLAY not in os.environ and summary.exists() and summary.stat().st_mtime >= STARTED:
        sys.stdout.buffer.write(summary.read_bytes())
        sys.stdout.flush()


def retried(amount):
    """A resource that grows by its first amount with each retry."""
    return lambda wildcards, attempt: amount * attempt


def verbatim(value):
    """A user's text as a param. Snakemake would look for wildcards in its braces."""
    return lambda wildcards: value


def sources(models):
    """The modules that declare the models, for `code`."""
    return [model.source for model in models]


def results_folder(wildcards, output):
    """For a job that keeps or finds parses, which are no rule's output."""
    return Path(output[0]).parts[0]


def source_folder(source):
    """The folder of a source's shards. Asking makes Snakemake wait until it has been read."""
    begin_run()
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
PARSER_MEMORY = 3000 if CONFIG.parser.name == "stanza" else 2000
PARSER_GPUS = int(CONFIG.parser.device == "gpu")
PARSER_MINUTES = 240 if CONFIG.parser.name == "stanza" else 30
