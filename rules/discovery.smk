"""Takes the unparsed shards, the vocabulary and the word vectors.

Makes the corpus's likeliest idioms, results/idioms/discoveries.parquet. No list of idioms is read.
"""


rule count_sequences:
    """Count the short word sequences of one shard."""
    input:
        shard=one_shard,
        vocabulary=layout.VOCABULARY,
        duplicates=DUPLICATES,
    output:
        layout.SEQUENCES,
    params:
        code=code("count_sequences"),
    log:
        "logs/count_sequences/{source}/{shard}.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(5),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/count_sequences.py"


rule shortlist_sequences:
    """Add up the shards' counts, and keep the candidates that are most associated and fixed."""
    input:
        WORD_LISTS,
        SOURCE_FOLDERS,
        sequences=for_each_shard(layout.SEQUENCES),
        vocabulary=layout.VOCABULARY,
        space=layout.WORD_SPACE,
        context_words=layout.CONTEXT_WORDS,
    output:
        layout.SHORTLIST,
    params:
        code=code("shortlist_sequences"),
    log:
        "logs/shortlist_sequences.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(180),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/shortlist_sequences.py"


rule sample_shortlist_uses:
    """Sample the shortlist's uses in one shard."""
    input:
        shard=one_shard,
        vocabulary=layout.VOCABULARY,
        context_words=layout.CONTEXT_WORDS,
        shortlist=layout.SHORTLIST,
        duplicates=DUPLICATES,
    output:
        layout.SHORTLIST_USES,
    params:
        code=code("sample_shortlist_uses"),
    log:
        "logs/sample_shortlist_uses/{source}/{shard}.log",
    threads: 1
    resources:
        mem_mb=retried(1500),
        runtime=retried(5),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/sample_shortlist_uses.py"


rule discover_phrases:
    """Rank the shortlist by its contexts, and then by how literal the best ones' uses are."""
    input:
        WORD_LISTS,
        SOURCE_FOLDERS,
        ancient(ENCODER_DOWNLOAD),
        uses=for_each_shard(layout.SHORTLIST_USES),
        shortlist=layout.SHORTLIST,
        context_words=layout.CONTEXT_WORDS,
    output:
        layout.DISCOVERIES,
    params:
        code=code("discover_phrases"),
        weights=contents(RESOURCES / "idiom_weights.json"),
        uses_encoder=bool(ENCODER),
    log:
        "logs/discover_phrases.log",
    threads: 1
    resources:
        mem_mb=retried(1500),
        runtime=retried(30),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/discover_phrases.py"
