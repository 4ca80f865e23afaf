"""Takes the pseudo-documents and each experiment's attributes and phrases.

Makes, in results/attributes/GOLD/SUBSET/, the word vectors of Hartung and Frank's models,
their predictions, and every model's scores.
"""


include: "inputs/attributes.smk"


COUNT_MODELS = [name for name, model in PAPER_MODELS.items() if model.components]
SEEDS = range(CONFIG.seed, CONFIG.seed + CONFIG.attributes.seeds)


rule count_vectors:
    """Word vectors of a model that needs no sampling."""
    input:
        counts=layout.PSEUDO_DOCUMENTS,
        attributes=rules.define_experiment.output.attributes,
    output:
        layout.COUNTED_VECTORS,
    wildcard_constraints:
        model="|".join(COUNT_MODELS),
    params:
        code=lambda wildcards: code("count_vectors", PAPER_MODELS[wildcards.model].source),
        min_count=CONFIG.attributes.min_count,
    log:
        "logs/count_vectors/{gold}/{subset}/{model}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(5),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/count_vectors.py"


rule train_controlled_lda:
    """One Controlled LDA model: one number of topics, one seed."""
    input:
        counts=layout.PSEUDO_DOCUMENTS,
        attributes=rules.define_experiment.output.attributes,
    output:
        vectors=layout.SAMPLED_VECTORS,
        topics=layout.TOPICS,
        trace=layout.TRACE,
    params:
        code=code("train_controlled_lda"),
        sweeps=CONFIG.attributes.sweeps,
        min_count=CONFIG.attributes.min_count,
    log:
        "logs/train_controlled_lda/{gold}/{subset}/{topics}-{seed}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(240),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/train_controlled_lda.py"


rule select_attributes:
    """Compose the gold phrases' vectors, and select from them."""
    input:
        vectors=paper_vectors,
        attributes=rules.define_experiment.output.attributes,
        phrases=rules.define_experiment.output.phrases,
    output:
        layout.PREDICTIONS.replace("{family}", "paper"),
    params:
        code=code("select_attributes"),
        models=paper_models,
        entropy_selection=CONFIG.attributes.entropy_selection,
    log:
        "logs/select_attributes/{gold}/{subset}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/select_attributes.py"


rule evaluate_attributes:
    """Choose the number of topics on development phrases; score and compare all models."""
    input:
        predictions=predictions,
        own=lambda wildcards: own_answers(gold_set_of(wildcards)),
        attributes=rules.define_experiment.output.attributes,
        gold=rules.define_experiment.output.phrases,
        pattern_vectors=pattern_vectors,
        semcor=semcor_phrases,
        counts=layout.PSEUDO_DOCUMENTS,
        links=rules.read_wordnet.output.links,
        gloss_phrases=rules.read_wordnet.output.phrases,
    output:
        metrics=layout.ATTRIBUTE_METRICS,
        significance=layout.ATTRIBUTE_SIGNIFICANCE,
        attribute_scores=layout.ATTRIBUTE_SCORES,
    params:
        code=code("evaluate_attributes"),
    log:
        "logs/evaluate_attributes/{gold}/{subset}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(20),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/evaluate_attributes.py"
