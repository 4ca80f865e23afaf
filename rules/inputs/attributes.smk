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
    return [vectors_of(wildcards, **model) for model in paper_models(wildcards, seeds)]


def pattern_vectors(wildcards):
    return vectors_of(wildcards, model="pattern_vsm")


def vectors_of(wildcards, **model):
    gold = CONFIG.attributes.models_of(wildcards.gold)
    return layout.vectors_of(model.get("topics")).format(gold=gold, subset=wildcards.subset, **model)


def for_each_experiment(place):
    return [place.format(gold=gold, subset=subset) for gold, subset in EXPERIMENTS]
