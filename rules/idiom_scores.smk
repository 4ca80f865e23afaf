"""Takes the models' answers, users' gold tables and Senseval. Makes results/idioms/scores/."""

IDIOM_SCORES = [
    f"results/idioms/scores/{kind}/{gold}"
    for kind in ("usage", "ratings")
    for gold in getattr(CONFIG.idioms, kind)
]
IDIOM_SIGNIFICANCE = [f"{folder}/significance.parquet" for folder in IDIOM_SCORES]
IDIOM_METRICS = [f"{folder}/metrics.parquet" for folder in IDIOM_SCORES]
if CONFIG.idioms.senseval:
    IDIOM_METRICS.append("results/idioms/scores/senseval.parquet")


rule evaluate_idiom_usage:
    """Score λ against labelled sentences, beside the baselines."""
    input:
        WORD_LISTS,
        vocabulary="results/idioms/vocabulary.parquet",
        word_senses="results/idioms/word_senses/grounded.parquet",
        usages="results/idioms/usages.parquet",
        gold="results/idioms/gold/usage/{gold}.parquet",
        answers=for_each_idiom_model("usage/{gold}"),
    output:
        metrics="results/idioms/scores/usage/{gold}/metrics.parquet",
        significance="results/idioms/scores/usage/{gold}/significance.parquet",
    params:
        code=code("evaluate_idiom_usage"),
        window=CONFIG.idioms.window,
    log:
        "logs/evaluate_idiom_usage/{gold}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(30),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/evaluate_idiom_usage.py"


rule evaluate_idiom_ratings:
    """Score κ and ω against ratings, beside the baselines."""
    input:
        WORD_LISTS,
        vocabulary="results/idioms/vocabulary.parquet",
        word_senses="results/idioms/word_senses/grounded.parquet",
        usages="results/idioms/usages.parquet",
        gold="results/idioms/gold/ratings/{gold}.parquet",
        answers=for_each_idiom_model("phrases"),
    output:
        metrics="results/idioms/scores/ratings/{gold}/metrics.parquet",
        significance="results/idioms/scores/ratings/{gold}/significance.parquet",
    params:
        code=code("evaluate_idiom_ratings"),
        window=CONFIG.idioms.window,
    log:
        "logs/evaluate_idiom_ratings/{gold}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(30),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/evaluate_idiom_ratings.py"


rule evaluate_senses:
    """Score LDA and the HDP as inducers of word senses, on Senseval."""
    input:
        WORD_LISTS,
        ancient("results/downloads/nltk-senseval.done"),
    output:
        "results/idioms/scores/senseval.parquet",
    params:
        code=code("evaluate_senses"),
        induction=idiom_settings(idiom_config.Induction),
        window=CONFIG.idioms.window,
        seed=CONFIG.seed,
    log:
        "logs/evaluate_senses.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(30),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/evaluate_senses.py"
