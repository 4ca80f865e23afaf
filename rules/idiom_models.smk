"""Takes the phrases' uses and the words' contexts.

Makes the words' senses, results/idioms/models/MODEL/, and results/idioms/phrases.parquet and
sentences.parquet with every model's answers.
"""


rule induce_word_senses:
    """Fit each word's senses once, for all the phrases that have it."""
    input:
        vocabulary="results/idioms/vocabulary.parquet",
        word_contexts="results/idioms/word_contexts.parquet",
    output:
        "results/idioms/word_senses/{priors,paper|grounded}.parquet",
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
        phrases="results/idioms/phrase_list.parquet",
    output:
        phrases="results/idioms/models/{model}/phrases.parquet",
        sentences="results/idioms/models/{model}/sentences.parquet",
    params:
        code=code("describe_phrases"),
        sampling=idiom_settings(idiom_config.Sampling),
        seed=CONFIG.seed,
        encoder=lambda wildcards: ENCODER if wildcards.model == "encoder" else None,
    log:
        "logs/describe_phrases/{model}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(120),
    conda:
        idiom_environment
    script:
        "../workflow_scripts/describe_phrases.py"


rule judge_sentences:
    """One model's λ for a gold table's sentences, whose labels it doesn't read."""
    input:
        WORD_LISTS,
        unpack(idiom_model_files),
        gold="results/idioms/gold/usage/{gold}.parquet",
    output:
        "results/idioms/models/{model}/usage/{gold}.parquet",
    params:
        code=code("judge_sentences"),
        sampling=idiom_settings(idiom_config.Sampling),
        seed=CONFIG.seed,
        encoder=lambda wildcards: ENCODER if wildcards.model == "encoder" else None,
    log:
        "logs/judge_sentences/{model}/{gold}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(120),
    conda:
        idiom_environment
    script:
        "../workflow_scripts/judge_sentences.py"


rule summarise_idioms:
    """Every model's answers in one table of phrases and one of sentences."""
    input:
        phrases=for_each_idiom_model("phrases"),
        sentences=for_each_idiom_model("sentences"),
    output:
        phrases="results/idioms/phrases.parquet",
        sentences="results/idioms/sentences.parquet",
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
        for_each_idiom_model("phrases"),
        shards=all_shards,
        duplicates=DUPLICATES,
    output:
        "results/idioms/run.parquet",
    params:
        code=code("record_idiom_run"),
        idioms=idiom_settings(idiom_config.Modelling),
        models=IDIOM_MODELS,
        parser=PARSER,
        encoder=ENCODER,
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
