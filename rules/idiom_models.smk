"""Takes the phrases' uses and the words' contexts.

Makes the words' senses, results/idioms/models/MODEL/, and results/idioms/phrases.parquet and
sentences.parquet with every model's answers.
"""


rule induce_word_senses:
    """Fit each word's senses once, for all the phrases that have it."""
    input:
        context_words=layout.CONTEXT_WORDS,
        word_contexts=layout.WORD_CONTEXTS,
    output:
        layout.WORD_SENSES,
    wildcard_constraints:
        priors="paper|grounded",
    params:
        code=code("induce_word_senses"),
        induction=idiom_settings(idiom_config.Induction),
        seed=CONFIG.seed,
    log:
        "logs/induce_word_senses/{priors}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(60),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/induce_word_senses.py"


rule describe_phrases:
    """One model's κ, ω, senses and λ for the phrases in the corpus."""
    input:
        WORD_LISTS,
        unpack(idiom_model_files),
        phrases=layout.PHRASE_LIST,
    output:
        phrases=layout.MODEL_PHRASES,
        sentences=layout.MODEL_SENTENCES,
    params:
        code=idiom_model_code("describe_phrases"),
        sampling=idiom_settings(idiom_config.Sampling),
        seed=CONFIG.seed,
    log:
        "logs/describe_phrases/{model}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(120),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/describe_phrases.py"


rule judge_sentences:
    """One model's λ for a gold table's sentences, given together and one at a time."""
    input:
        WORD_LISTS,
        unpack(idiom_model_files),
        gold=of_kind(layout.IDIOM_GOLD, "usage"),
    output:
        together=layout.MODEL_USAGE,
        alone=layout.MODEL_USAGE_ALONE,
    params:
        code=idiom_model_code("judge_sentences"),
        alone=lambda wildcards: CONFIG.idioms.alone_of(wildcards.gold),
        sampling=idiom_settings(idiom_config.Sampling),
        seed=CONFIG.seed,
    log:
        "logs/judge_sentences/{model}/{gold}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(120),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/judge_sentences.py"


rule summarise_idioms:
    """Every model's answers in one table of phrases and one of sentences."""
    input:
        phrases=for_each_idiom_model(layout.MODEL_PHRASES),
        sentences=for_each_idiom_model(layout.MODEL_SENTENCES),
    output:
        phrases=layout.IDIOM_PHRASES,
        sentences=layout.IDIOM_SENTENCES,
    params:
        code=code("summarise_idioms"),
    log:
        "logs/summarise_idioms.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/summarise_idioms.py"


rule record_idiom_run:
    """Keep what a query needs to model a new phrase as the run did its own."""
    input:
        SOURCE_FOLDERS,
        for_each_idiom_model(layout.MODEL_PHRASES),
        shards=all_shards,
        duplicates=DUPLICATES,
    output:
        layout.IDIOM_RUN,
    params:
        code=code("record_idiom_run"),
        idioms=idiom_settings(idiom_config.Modelling),
        models=list(IDIOM_MODELS),
        labels=other_idiom_labels(),
        parser=PARSER,
        results=results_folder,
        seed=CONFIG.seed,
    log:
        "logs/record_idiom_run.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/record_idiom_run.py"
