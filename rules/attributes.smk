"""Takes the pseudo-documents and each experiment's attributes and phrases.

Makes, in results/attributes/GOLD/SUBSET/, the word vectors of Hartung and Frank's models,
their predictions, and every model's scores.
"""

from phrasense.attributes.models.count_models import COUNT_MODELS


include: "inputs/attributes.smk"


PSEUDO_DOCUMENTS = "results/attributes/pseudo_documents.parquet"
COUNT_VECTORS = f"{EXPERIMENT}/{{model}}/vectors.parquet"
CONTROLLED_LDA = f"{EXPERIMENT}/controlled_lda/{{topics}}-{{seed}}"
PREDICTIONS = expand(
    f"{EXPERIMENT}/predictions/{{family}}.parquet",
    family=["paper", "corpus"] + ["encoder"] * bool(ENCODER),
    allow_missing=True,
)
SEEDS = range(CONFIG.seed, CONFIG.seed + CONFIG.attributes.seeds)


rule count_vectors:
    """Word vectors of a model that needs no sampling."""
    input:
        counts=PSEUDO_DOCUMENTS,
        attributes=rules.define_experiment.output.attributes,
    output:
        COUNT_VECTORS,
    wildcard_constraints:
        model="|".join(COUNT_MODELS),
    params:
        code=code("count_vectors"),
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
        counts=PSEUDO_DOCUMENTS,
        attributes=rules.define_experiment.output.attributes,
    output:
        vectors=f"{CONTROLLED_LDA}/vectors.parquet",
        topics=f"{CONTROLLED_LDA}/topics.parquet",
        trace=f"{CONTROLLED_LDA}/trace.parquet",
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
        base_forms=rules.read_wordnet.output.base_forms,
        attributes=rules.define_experiment.output.attributes,
        phrases=rules.define_experiment.output.phrases,
    output:
        f"{EXPERIMENT}/predictions/paper.parquet",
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
        predictions=PREDICTIONS,
        attributes=rules.define_experiment.output.attributes,
        phrases=rules.define_experiment.output.phrases,
        pattern_vectors=f"{EXPERIMENT}/pattern_vsm/vectors.parquet",
        counts=PSEUDO_DOCUMENTS,
        links=rules.read_wordnet.output.links,
        base_forms=rules.read_wordnet.output.base_forms,
        gloss_phrases=rules.read_wordnet.output.phrases,
    output:
        metrics=f"{EXPERIMENT}/metrics.parquet",
        significance=f"{EXPERIMENT}/significance.parquet",
        attribute_scores=f"{EXPERIMENT}/attribute_scores.parquet",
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


rule attributes:
    """A target: attribute selection alone."""
    input:
        for_each_experiment("metrics.parquet"),
