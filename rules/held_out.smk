"""Takes the gold sets' sentences. Makes results/held_out/, by which the jobs that learn skip them.

The pseudo-documents serve one task and skip its sentences. The word counts serve both.
"""

from phrasense.study import held_out

HELD_OUT = expand(layout.HELD_OUT, task=["attributes", "idioms"])


include: "inputs/held_out.smk"


rule list_held_out:
    """Hash the sentences on which one task's models are scored."""
    input:
        semcor=held_out_semcor,
    output:
        layout.HELD_OUT,
    wildcard_constraints:
        task="attributes|idioms",
    params:
        # Not the whole script's, since how gold tables are read shows in their sentences.
        code=code("_job", "phrasense.corpus.held_out"),
        sentences=held_out_digest,
    log:
        "logs/list_held_out/{task}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/list_held_out.py"


rule count_held_out:
    """How many of the corpus's sentences are held out, for the report."""
    input:
        SOURCE_FOLDERS,
        shards=all_shards,
        lists=HELD_OUT,
    output:
        layout.HELD_OUT_COUNTS,
    params:
        code=code("count_held_out"),
    log:
        "logs/count_held_out.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(60),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/count_held_out.py"
