"""Takes the word space, the pseudo-documents, and each experiment's attributes and phrases.

Makes, in results/attributes/GOLD/SUBSET/, the models that go beyond the paper, and their
predictions for phrases that they were not trained on.
"""

from phrasense.study.attributes.catalogue import MODELS as ATTRIBUTE_MODELS
from phrasense.study.attributes.catalogue import PAPER_MODELS, family
from phrasense.attributes.readings.knowledge import FOLDER as READINGS_FOLDER


include: "inputs/attribute_models.smk"


rule profile_attributes:
    """What the corpus says of each attribute."""
    input:
        space=rules.learn_word_space.output[0],
        counts=rules.merge_counts.output[0],
        attributes=rules.define_experiment.output.attributes,
    output:
        profiles=layout.ATTRIBUTE_INPUTS["profiles"],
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


rule encode_experiment:
    """The encoder's vectors for the attributes and the gold phrases."""
    input:
        ancient(ENCODER_DOWNLOAD),
        attributes=rules.define_experiment.output.attributes,
        phrases=rules.define_experiment.output.phrases,
    output:
        layout.ATTRIBUTE_INPUTS["embeddings"],
    params:
        code=code("encode_experiment"),
        encoder=verbatim(ENCODER),
    log:
        "logs/encode_experiment/{gold}/{subset}.log",
    threads: 1
    resources:
        mem_mb=retried(ENCODER_MEMORY),
        runtime=retried(60),
    conda:
        ENCODER_ENVIRONMENT
    script:
        "../workflow_scripts/encode_experiment.py"


rule predict_attributes:
    """Apply the models that need the encoder, or the others: trained ones by cross-validation."""
    input:
        unpack(lambda w: model_inputs(models_in(w), w.gold, w.subset)),
        word_lists=WORD_LISTS,
    output:
        layout.PREDICTIONS,
    wildcard_constraints:
        family="corpus|encoder",
    params:
        code=lambda wildcards: code("predict_attributes", *sources(models_in(wildcards))),
        shipped=contents(*sorted(READINGS_FOLDER.iterdir())),
        built_in=lambda wildcards: built_in(wildcards.gold),
        models_of=lambda wildcards: CONFIG.attributes.models_of(wildcards.gold),
        uses_encoder=bool(ENCODER),
        encoder=lambda wildcards: ENCODER if wildcards.family == "encoder" else None,
        entropy_selection=CONFIG.attributes.entropy_selection,
    log:
        "logs/predict_attributes/{gold}/{subset}/{family}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(60),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/predict_attributes.py"
