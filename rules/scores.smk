"""Takes every task's scores. Makes results/metrics.parquet and results/significance.parquet."""


rule collect_scores:
    """One long table of scores, and one of significance tests."""
    input:
        metrics=for_each_experiment(layout.ATTRIBUTE_METRICS)
        + [layout.MATCHED_METRICS] * CONFIG.attributes.scores_semcor
        + IDIOM_METRICS,
        significance=for_each_experiment(layout.ATTRIBUTE_SIGNIFICANCE) + IDIOM_SIGNIFICANCE,
    output:
        metrics=layout.METRICS,
        significance=layout.SIGNIFICANCE,
    params:
        code=code("collect_scores"),
    log:
        "logs/collect_scores.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(5),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/collect_scores.py"
