"""The workflow's stages from a corpus file to pseudo-documents, called in one process."""

import tempfile
from pathlib import Path

import pyarrow as pa

from phrasense.attributes.paths import read_paths
from phrasense.attributes.patterns import read_patterns
from phrasense.attributes.pseudo_documents import extract
from phrasense.config.attributes import Attributes
from phrasense.config.corpus import Reading
from phrasense.corpus.sharding import write_source
from phrasense.corpus.shards import read_shard, shard_paths
from phrasense.lexicon.gold_tables import attribute_nouns

NOUNS = attribute_nouns(Attributes())
PATHS, PATTERNS = read_paths(), read_patterns()


def read_sentences(file: Path) -> pa.Table:
    with tempfile.TemporaryDirectory() as folder:
        write_source("corpus", [str(file)], Reading(), Path(folder))
        return pa.concat_tables(map(read_shard, shard_paths(folder)))


def counts_of(trees: pa.Table) -> pa.Table:
    return extract(trees, NOUNS, PATHS, PATTERNS)
