"""Takes the shards, the stored parses, and the models that queries use.

Makes results/annotations/SOURCE/SHARD.parquet. Only the target `annotate` asks for them, because
every sentence has to be parsed.
"""


rule annotate_shard:
    """Every adjective and idiom of one shard."""
    input:
        WORD_LISTS,
        ancient(parser_download),
        publication("all"),
        shard=one_shard,
        duplicates=DUPLICATES,
    output:
        layout.ANNOTATIONS,
    params:
        code=code("annotate_shard", *sources([*ATTRIBUTE_MODELS.values(), *IDIOM_MODELS.values()])),
        files=contents(RESOURCES / "idioms.tsv", *filter(None, [CONFIG.annotation.phrases])),
        annotation=CONFIG.annotation.model_dump(),
        parser=PARSER,
        results=results_folder,
        source_folder=layout.SOURCE,
    log:
        "logs/annotate_shard/{source}/{shard}.log",
    threads: CONFIG.parser.threads
    resources:
        mem_mb=retried(PARSER_MEMORY + 1000),
        runtime=retried(4 * PARSER_MINUTES),
        gpu=PARSER_GPUS,
    conda:
        PARSER_ENVIRONMENT
    script:
        "../workflow_scripts/annotate_shard.py"


rule annotate:
    """A target: the whole corpus, annotated."""
    input:
        SOURCE_FOLDERS,
        for_each_shard(layout.ANNOTATIONS),
