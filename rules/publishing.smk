"""Takes the finished models of one task or of both.

Makes results/published/, from which alone queries read, and the targets for each task.
"""


include: "inputs/publishing.smk"


localrules:
    publish_models,


rule publish_models:
    """Hand queries the new models in one step."""
    input:
        tables_to_publish,
    output:
        touch(layout.PUBLICATION),
    params:
        code=code("publish_models"),
        tasks=lambda wildcards: TASKS[wildcards.tasks],
    log:
        "logs/publish_models/{tasks}.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/publish_models.py"


rule index:
    """A target: the corpus read and indexed, with no models, ready for `concordance`."""
    input:
        SOURCE_FOLDERS,
        publication("index"),


rule attributes:
    """A target: attribute selection alone, ready for queries."""
    input:
        SOURCE_FOLDERS,
        attribute_tables,
        publication("attributes"),


rule idioms:
    """A target: the idiom models and their scores alone, ready for queries."""
    input:
        SOURCE_FOLDERS,
        idiom_tables,
        publication("idioms"),


rule describe:
    """A target: every idiom model's answers for the run's phrases, so that queries have them at once."""
    input:
        SOURCE_FOLDERS,
        publication("describe"),


rule senseval:
    """A target: the scores of sense induction. With idioms.senseval, the report has them too."""
    input:
        layout.SENSEVAL_METRICS,
