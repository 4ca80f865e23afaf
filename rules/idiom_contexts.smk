"""Takes the shards, the phrase list and users' gold tables.

Makes the context words, and bounded samples of each phrase's uses and each word's own.
"""

from phrasense.idioms.user_tables import read_phrases

with plain_errors():
    LISTED_PHRASES = read_phrases(CONFIG.idioms.phrases or RESOURCES / "phrases.tsv")


rule read_idiom_gold:
    """Check one of the user's tables of labelled sentences or ratings."""
    output:
        layout.IDIOM_GOLD,
    wildcard_constraints:
        kind="usage|ratings",
    params:
        code=code("read_idiom_gold"),
        table=lambda wildcards: idiom_gold(wildcards).model_dump(),
        files=lambda wildcards: contents(idiom_gold(wildcards).path),
    log:
        "logs/read_idiom_gold/{kind}/{gold}.log",
    priority: 20
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/read_idiom_gold.py"


rule choose_context_words:
    """Group the vocabulary's content words by stem, with their vectors."""
    input:
        WORD_LISTS,
        vocabulary=layout.VOCABULARY,
        space=layout.WORD_SPACE,
    output:
        layout.CONTEXT_WORDS,
    params:
        code=code("choose_context_words"),
    log:
        "logs/choose_context_words.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(30),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/choose_context_words.py"


rule sample_idiom_background:
    """Take contexts from random places, to tell what is unusual about a phrase's."""
    input:
        SOURCE_FOLDERS,
        WORD_LISTS,
        shards=all_shards,
        duplicates=DUPLICATES,
        held_out=HELD_OUT,
        context_words=layout.CONTEXT_WORDS,
    output:
        layout.BACKGROUND,
    params:
        code=code("sample_idiom_background"),
        window=CONFIG.idioms.window,
        sources=SOURCE_FOLDERS,
    log:
        "logs/sample_idiom_background.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/sample_idiom_background.py"


rule list_phrases:
    """Join the listed, the rated, the discovered and the labelled phrases."""
    input:
        WORD_LISTS,
        discovered=[layout.DISCOVERIES] if CONFIG.idioms.discover else [],
        ratings=idiom_gold_files("ratings"),
        usage=idiom_gold_files("usage"),
    output:
        layout.PHRASE_LIST,
    params:
        code=code("list_phrases"),
        listed=verbatim(LISTED_PHRASES),
        discover=CONFIG.idioms.discover,
    log:
        "logs/list_phrases.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/list_phrases.py"


rule collect_idiom_contexts:
    """Search one shard for every phrase and each of its words."""
    input:
        WORD_LISTS,
        shard=one_shard,
        duplicates=DUPLICATES,
        held_out=HELD_OUT,
        context_words=layout.CONTEXT_WORDS,
        phrases=layout.PHRASE_LIST,
    output:
        candidates=layout.SHARD_CANDIDATES,
        word_contexts=layout.SHARD_CONTEXTS,
    params:
        code=code("collect_idiom_contexts"),
        collection=idiom_settings(idiom_config.Collection),
    log:
        "logs/collect_idiom_contexts/{source}/{shard}.log",
    threads: 1
    resources:
        mem_mb=retried(1500),
        runtime=retried(5),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/collect_idiom_contexts.py"


rule merge_idiom_contexts:
    """Draw each phrase's and each word's sample from those of the shards."""
    input:
        SOURCE_FOLDERS,
        WORD_LISTS,
        candidates=for_each_shard(layout.SHARD_CANDIDATES),
        word_contexts=for_each_shard(layout.SHARD_CONTEXTS),
        phrases=layout.PHRASE_LIST,
    output:
        candidates=layout.CANDIDATES,
        word_contexts=layout.WORD_CONTEXTS,
    params:
        code=code("merge_idiom_contexts"),
        collection=idiom_settings(idiom_config.Collection),
    log:
        "logs/merge_idiom_contexts.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(60),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/merge_idiom_contexts.py"


rule parse_phrase_sentences:
    """Parse the sampled sentences that have no stored tree, and keep the true matches."""
    input:
        WORD_LISTS,
        ancient(every_parser_download),
        candidates=layout.CANDIDATES,
    output:
        layout.USAGES,
    params:
        code=code("parse_phrase_sentences"),
        parser=PARSER,
        results=results_folder,
    log:
        "logs/parse_phrase_sentences.log",
    threads: CONFIG.parser.threads
    resources:
        mem_mb=retried(PARSER_MEMORY),
        runtime=retried(2 * PARSER_MINUTES),
        gpu=PARSER_GPUS,
    conda:
        PARSER_ENVIRONMENT
    script:
        "../workflow_scripts/parse_phrase_sentences.py"
