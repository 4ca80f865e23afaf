"""Takes the models' answers, users' gold tables and Senseval. Makes results/idioms/scores/."""

IDIOM_GOLD = [
    {"kind": kind, "gold": gold}
    for kind in ("usage", "ratings")
    for gold in CONFIG.idioms.tables(kind)
]
IDIOM_SIGNIFICANCE = [layout.IDIOM_SIGNIFICANCE.format(**gold) for gold in IDIOM_GOLD]
IDIOM_METRICS = [layout.IDIOM_METRICS.format(**gold) for gold in IDIOM_GOLD]
if CONFIG.idioms.senseval:
    IDIOM_METRICS.append(layout.SENSEVAL_METRICS)


rule evaluate_idiom_usage:
    """Score λ against labelled sentences, beside the baselines."""
    input:
        WORD_LISTS,
        unpack(baseline_files),
        gold=of_kind(layout.IDIOM_GOLD, "usage"),
        own=lambda wildcards: own_answers(GoldSet("usage", wildcards.gold)),
        answers=for_each_idiom_model(layout.MODEL_USAGE),
        alone=for_each_idiom_model(layout.MODEL_USAGE_ALONE),
    output:
        metrics=of_kind(layout.IDIOM_METRICS, "usage"),
        significance=of_kind(layout.IDIOM_SIGNIFICANCE, "usage"),
    params:
        code=code("evaluate_idioms"),
        kind="usage",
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
        "../workflow_scripts/evaluate_idioms.py"


rule evaluate_idiom_ratings:
    """Score κ and ω against ratings, beside the baselines."""
    input:
        WORD_LISTS,
        unpack(baseline_files),
        gold=of_kind(layout.IDIOM_GOLD, "ratings"),
        own=lambda wildcards: own_answers(GoldSet("ratings", wildcards.gold)),
        answers=for_each_idiom_model(layout.MODEL_PHRASES),
    output:
        metrics=of_kind(layout.IDIOM_METRICS, "ratings"),
        significance=of_kind(layout.IDIOM_SIGNIFICANCE, "ratings"),
    params:
        code=code("evaluate_idioms"),
        kind="ratings",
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
        "../workflow_scripts/evaluate_idioms.py"


rule evaluate_senses:
    """Score LDA, the HDP and the encoder as inducers of word senses, on Senseval."""
    input:
        WORD_LISTS,
        ancient(layout.DOWNLOADED.format("nltk-senseval")),
        ancient(ENCODER_DOWNLOAD),
    output:
        layout.SENSEVAL_METRICS,
    params:
        code=code("evaluate_senses"),
        induction=idiom_settings(idiom_config.Induction),
        window=CONFIG.idioms.window,
        seed=CONFIG.seed,
        uses_encoder=bool(ENCODER),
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
