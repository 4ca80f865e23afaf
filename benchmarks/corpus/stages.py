"""The workflow's stages from a corpus file to pseudo-documents, called in one process."""

import tempfile
from pathlib import Path

import pyarrow as pa

from phrasense.corpus.sharding import write_source
from phrasense.corpus.shards import read_shard, shard_paths
from phrasense.run.config.attributes import AttributeSettings
from phrasense.run.config.corpus import Reading
from phrasense.study.attributes.extraction.paths import read_paths
from phrasense.study.attributes.extraction.patterns import read_patterns
from phrasense.study.attributes.extraction.pseudo_documents import extract
from phrasense.study.attributes.gold.user_tables import attribute_nouns

NOUNS = attribute_nouns(AttributeSettings())
PATHS, PATTERNS = read_paths(), read_patterns()


def read_sentences(file: Path) -> pa.Table:
    with tempfile.TemporaryDirectory() as folder:
        write_source("corpus", [str(file)], Reading(), Path(folder))
        return pa.concat_tables(map(read_shard, shard_paths(folder)))


def counts_of(trees: pa.Table) -> pa.Table:
    return extract(trees, NOUNS, PATHS, PATTERNS)
