"""Takes the unparsed shards. Makes results/index/, by which queries find words in them."""


rule index_shard:
    """Which of one shard's sentences hold each word, and how often it occurs."""
    input:
        WORD_LISTS,
        shard=one_shard,
        duplicates=DUPLICATES,
    output:
        words=layout.WORD_INDEX,
        counts=layout.WORD_COUNTS,
    params:
        code=code("index_shard"),
    log:
        "logs/index_shard/{source}/{shard}.log",
    threads: 1
    resources:
        mem_mb=retried(1500),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/index_shard.py"
