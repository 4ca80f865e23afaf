"""Takes the word space, the pseudo-documents, and each experiment's attributes and phrases.

Makes, in results/attributes/GOLD/SUBSET/, the models that go beyond the paper, and their
predictions for phrases that they were not trained on.
"""

from phrasense.attributes.model_names import CORPUS_MODELS, ENCODER_MODELS


rule profile_attributes:
    """What the corpus says of each attribute, with and without the help of spelling."""
    input:
        space=rules.learn_word_space.output[0],
        counts=rules.merge_counts.output[0],
        attributes=rules.define_experiment.output.attributes,
    output:
        spelling=f"{EXPERIMENT}/distributional/profiles.parquet",
        no_spelling=f"{EXPERIMENT}/distributional_no_spelling/profiles.parquet",
    params:
        code=code("profile_attributes"),
    log:
        "logs/profile_attributes/{gold}/{subset}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(20),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/profile_attributes.py"


CORPUS_MODEL_TABLES = [
    *rules.define_experiment.output,
    *rules.profile_attributes.output,
    *rules.learn_word_space.output,
    rules.read_wordnet.output.links,
    rules.read_wordnet.output.base_forms,
]


rule predict_from_corpus:
    """Apply the distributional model, the lexicon and the baselines."""
    input:
        CORPUS_MODEL_TABLES,
    output:
        f"{EXPERIMENT}/predictions/corpus.parquet",
    params:
        code=code("predict_attributes"),
        models=CORPUS_MODELS,
        encoder=None,
        entropy_selection=CONFIG.attributes.entropy_selection,
    log:
        "logs/predict_from_corpus/{gold}/{subset}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(60),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/predict_attributes.py"


rule encode_experiment:
    """The encoder's vectors for the attributes and the gold phrases."""
    input:
        ancient(ENCODER_DOWNLOAD),
        attributes=rules.define_experiment.output.attributes,
        phrases=rules.define_experiment.output.phrases,
        base_forms=rules.read_wordnet.output.base_forms,
    output:
        f"{EXPERIMENT}/embeddings.parquet",
    params:
        code=code("encode_experiment"),
        encoder=ENCODER,
    log:
        "logs/encode_experiment/{gold}/{subset}.log",
    threads: 1
    resources:
        mem_mb=retried(ENCODER_MEMORY),
        runtime=retried(60),
    conda:
        EXTRAS_ENVIRONMENT
    script:
        "../workflow_scripts/encode_experiment.py"


rule predict_from_encoder:
    """Apply the encoder models, the trained ones by cross-validation."""
    input:
        CORPUS_MODEL_TABLES,
        rules.encode_experiment.output,
    output:
        f"{EXPERIMENT}/predictions/encoder.parquet",
    params:
        code=code("predict_attributes"),
        models=ENCODER_MODELS,
        encoder=ENCODER,
        entropy_selection=CONFIG.attributes.entropy_selection,
    log:
        "logs/predict_from_encoder/{gold}/{subset}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(60),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/predict_attributes.py"
