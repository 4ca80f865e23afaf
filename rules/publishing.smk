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
