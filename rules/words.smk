"""Takes the unparsed shards.

Makes the vocabulary and the word space, which both tasks use.
"""


include: "inputs/words.smk"


rule count_words:
    """List the commonest words."""
    input:
        SOURCE_FOLDERS,
        shards=all_shards,
        duplicates=DUPLICATES,
        held_out=HELD_OUT,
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
    """Which of those words stand near each other in one shard, and which are coordinated."""
    input:
        shard=one_shard,
        vocabulary=rules.count_words.output[0],
        duplicates=DUPLICATES,
        held_out=HELD_OUT,
    output:
        layout.COOCCURRENCES,
    params:
        code=code("count_cooccurrences"),
    log:
        "logs/count_cooccurrences/{source}/{shard}.log",
    threads: 1
    resources:
        mem_mb=retried(1500),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/count_cooccurrences.py"


rule learn_word_space:
    """Add up the shards' counts, weight them, and reduce them to word vectors."""
    input:
        SOURCE_FOLDERS,
        counts=for_each_shard(layout.COOCCURRENCES),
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
