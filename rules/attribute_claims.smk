"""Takes the vectors of the paper's models, the shards' counts, and SemCor's phrases.

Makes a verdict on each of the paper's claims, a test set like the paper's with its scores, and,
only for the target `learning_curve`, F against the size of the corpus.
"""


include: "inputs/attribute_claims.smk"


rule judge_claims:
    """Test the paper's claims, and score its models on a test set matched to its own."""
    input:
        unpack(replication_tables),
        semcor=layout.SEMCOR_PHRASES,
    output:
        claims=layout.CLAIMS,
        phrases=layout.MATCHED_PHRASES,
        metrics=layout.MATCHED_METRICS,
    params:
        code=code("judge_claims"),
        models={name: paper_models(own) for name, own in REPLICATED.items()},
        entropy_selection=CONFIG.attributes.entropy_selection,
    log:
        "logs/judge_claims.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(20),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/judge_claims.py"


rule draw_learning_curve:
    """Train and score the paper's models on ever larger parts of the corpus."""
    input:
        SOURCE_FOLDERS,
        shards=all_shards,
        counts=for_each_shard(layout.SHARD_COUNTS),
        attributes=layout.ATTRIBUTE_INPUTS["attributes"].format(**vars(REPLICATED["ten"])),
        semcor=layout.SEMCOR_PHRASES,
    output:
        table=layout.LEARNING_CURVE,
        text=layout.LEARNING_CURVE_TEXT,
    params:
        code=code("draw_learning_curve"),
        settings=CONFIG.attributes.model_dump(include={"sweeps", "min_count", "entropy_selection"}),
        seed=CONFIG.seed,
    log:
        "logs/draw_learning_curve.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(120),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/draw_learning_curve.py"


rule learning_curve:
    """A target: how much text the paper's models need."""
    input:
        rules.draw_learning_curve.output,


CLAIM_TARGETS = list(rules.judge_claims.output) if CONFIG.attributes.scores_semcor else []
