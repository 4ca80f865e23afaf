"""Which of the paper's models an experiment has, and where their tables are."""


def paper_models(wildcards, seeds=None):
    """The model, topics and seed of each table of vectors in an experiment."""
    settings = CONFIG.attributes
    numbers = settings.topic_sweep if wildcards.subset == "ten" else settings.large_topics
    return [
        {"model": "controlled_lda", "topics": topics, "seed": seed}
        for topics in numbers
        for seed in SEEDS[:seeds]
    ] + [{"model": model} for model in COUNT_MODELS]


def paper_vectors(wildcards, seeds=None):
    sampled, counted = f"{CONTROLLED_LDA}/vectors.parquet", COUNT_VECTORS
    return [
        (sampled if "topics" in model else counted).format(
            gold=wildcards.gold, subset=wildcards.subset, **model
        )
        for model in paper_models(wildcards, seeds)
    ]


def for_each_experiment(name):
    return [
        f"{EXPERIMENT}/{name}".format(gold=gold, subset=subset) for gold, subset in EXPERIMENTS
    ]
