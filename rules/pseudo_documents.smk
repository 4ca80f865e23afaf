"""Takes the shards, the attribute nouns, and the paths and patterns.

Makes results/trees/attributes/ (the sentences with an attribute noun, in UD) and
results/attributes/pseudo_documents.parquet.
"""

from phrasense.lexicon.gold_tables import attribute_nouns

with plain_errors():
    ATTRIBUTE_NOUNS = attribute_nouns(CONFIG.attributes)


rule parse_attribute_sentences:
    """Parse the sentences with an attribute noun that have no stored tree, and convert to UD."""
    input:
        ancient(parser_download),
        shard=one_shard,
    output:
        "results/trees/attributes/{source}/{shard}.parquet",
    params:
        code=code("parse_attribute_sentences"),
        nouns=ATTRIBUTE_NOUNS,
        parser=PARSER,
    log:
        "logs/parse_attribute_sentences/{source}/{shard}.log",
    threads: CONFIG.parser.threads
    resources:
        mem_mb=retried(PARSER_MEMORY),
        runtime=retried(PARSER_MINUTES),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/parse_attribute_sentences.py"


rule trees:
    input:
        SOURCE_FOLDERS,
        for_each_shard("results/trees/attributes/{}.parquet"),
