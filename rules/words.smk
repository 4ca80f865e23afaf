"""Takes the unparsed shards.

Makes the word index, the vocabulary and the word space, which both tasks use.
"""


include: "inputs/words.smk"


rule index_shard:
    """Which of one shard's sentences hold each word, and how often it occurs."""
    input:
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
        mem_mb=retried(1000),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/index_shard.py"


rule count_words:
    """Add up the shards' counts, and keep the commonest words."""
    input:
        SOURCE_FOLDERS,
        counts=for_each_shard(layout.WORD_COUNTS),
    output:
        layout.VOCABULARY,
    params:
        code=code("count_words"),
    log:
        "logs/count_words.log",
    threads: 1
    resources:
        mem_mb=retried(1500),
        runtime=retried(20),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/count_words.py"


rule count_cooccurrences:
    """Which of those words stand near each other in one source, and which are coordinated."""
    input:
        shards=source_shards,
        vocabulary=rules.count_words.output[0],
        duplicates=DUPLICATES,
    output:
        layout.COOCCURRENCES,
    params:
        code=code("count_cooccurrences"),
    log:
        "logs/count_cooccurrences/{source}.log",
    threads: 1
    resources:
        mem_mb=counting_memory,
        runtime=retried(120),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/count_cooccurrences.py"


rule learn_word_space:
    """Add up the sources' counts, weight them, and reduce them to word vectors."""
    input:
        counts=expand(rules.count_cooccurrences.output, source=SOURCES),
        vocabulary=rules.count_words.output[0],
    output:
        layout.WORD_SPACE,
    params:
        code=code("learn_word_space"),
    log:
        "logs/learn_word_space.log",
    threads: 1
    resources:
        mem_mb=counting_memory,
        runtime=retried(60),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/learn_word_space.py"
