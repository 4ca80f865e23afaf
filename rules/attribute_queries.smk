"""Takes the models of the attributes that queries choose among, and development predictions.

Makes results/attributes/query_models.parquet, where `phrasense attributes` starts.
"""


include: "inputs/attribute_queries.smk"


rule choose_query_models:
    """Each model's best setting and calibration."""
    input:
        query_tables,
        layout.PSEUDO_DOCUMENTS,
        predictions=development_predictions,
        gloss_phrases=rules.read_wordnet.output.phrases,
    output:
        layout.QUERY_MODELS,
    params:
        code=code("choose_query_models"),
        queries=QUERIES._asdict(),
        topics=CONFIG.attributes.large_topics,
        encoder=verbatim(ENCODER),
        labels=verbatim(recorded_labels()),
        entropy_selection=CONFIG.attributes.entropy_selection,
    log:
        "logs/choose_query_models.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/choose_query_models.py"
