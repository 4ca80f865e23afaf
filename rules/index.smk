"""Takes the unparsed shards. Makes results/index/, by which queries find words in them."""


rule index_shard:
    """Where each word of one shard stands, and with which part of speech."""
    input:
        WORD_LISTS,
        shard=one_shard,
        duplicates=DUPLICATES,
    output:
        layout.WORD_INDEX,
    params:
        code=code("index_shard"),
        files=contents(RESOURCES / "parts_of_speech.tsv"),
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
