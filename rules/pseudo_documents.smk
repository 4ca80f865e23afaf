"""Takes the shards, the attribute nouns, and the paths and patterns.

Makes results/trees/attributes/ (the sentences with an attribute noun, in UD) and
results/attributes/pseudo_documents.parquet.
"""

from phrasense.study.attributes.extraction.paths import read_paths
from phrasense.study.attributes.extraction.patterns import read_patterns
from phrasense.study.attributes.gold.user_tables import attribute_nouns

with plain_errors():
    PATHS_AND_PATTERNS = repr(
        [read_paths(CONFIG.attributes.paths), read_patterns(CONFIG.attributes.patterns)]
    )
    ATTRIBUTE_NOUNS = attribute_nouns(CONFIG.attributes)


rule parse_attribute_sentences:
    """Parse the sentences with an attribute noun that have no stored tree, and convert to UD."""
    input:
        WORD_LISTS,
        ancient(parser_download),
        shard=one_shard,
    output:
        layout.ATTRIBUTE_TREES,
    params:
        code=code("parse_attribute_sentences"),
        nouns=verbatim(ATTRIBUTE_NOUNS),
        whole=CONFIG.attributes.parses_whole_sentences,
        parser=PARSER,
        results=results_folder,
    log:
        "logs/parse_attribute_sentences/{source}/{shard}.log",
    threads: CONFIG.parser.threads
    resources:
        mem_mb=retried(PARSER_MEMORY),
        runtime=retried(PARSER_MINUTES),
        gpu=PARSER_GPUS,
    conda:
        PARSER_ENVIRONMENT
    script:
        "../workflow_scripts/parse_attribute_sentences.py"


rule extract_counts:
    """Count what the paths and patterns join to the attribute nouns of one shard."""
    input:
        trees=layout.ATTRIBUTE_TREES,
        shard=one_shard,
        duplicates=DUPLICATES,
        held_out=layout.HELD_OUT.format(task="attributes"),
    output:
        layout.SHARD_COUNTS,
    params:
        code=code("extract_counts"),
        nouns=verbatim(ATTRIBUTE_NOUNS),
        paths=verbatim(CONFIG.attributes.paths),
        patterns=verbatim(CONFIG.attributes.patterns),
        as_read=verbatim(PATHS_AND_PATTERNS),
    log:
        "logs/extract_counts/{source}/{shard}.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(5),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/extract_counts.py"


rule merge_counts:
    """Add up the shards' counts."""
    input:
        SOURCE_FOLDERS,
        counts=for_each_shard(layout.SHARD_COUNTS),
    output:
        layout.PSEUDO_DOCUMENTS,
    params:
        code=code("merge_counts"),
    log:
        "logs/merge_counts.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(60),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/merge_counts.py"
