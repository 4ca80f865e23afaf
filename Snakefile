"""phrasense: what adjective-noun phrases mean. docs/architecture.md follows the data through."""

import sys
from pathlib import Path

from snakemake.utils import min_version

min_version("9.27")
HERE = Path(str(workflow.current_basedir)).resolve()
if HERE.joinpath("lib").is_dir():
    sys.path.insert(0, str(HERE.joinpath("lib")))


include: "rules/common.smk"
include: "rules/corpus.smk"
include: "rules/index.smk"
include: "rules/held_out.smk"
include: "rules/encoder.smk"
include: "rules/words.smk"
include: "rules/pseudo_documents.smk"
include: "rules/attribute_gold.smk"
include: "rules/systems.smk"
include: "rules/attribute_models.smk"
include: "rules/attributes.smk"
include: "rules/attribute_claims.smk"
include: "rules/attribute_queries.smk"
include: "rules/idioms.smk"
include: "rules/scores.smk"
include: "rules/publishing.smk"
include: "rules/report.smk"
include: "rules/annotation.smk"


# These take a second or two, which is less than a job takes to start on a cluster.
localrules:
    collect_scores,
    count_vectors,
    define_experiment,
    list_held_out,
    read_idiom_gold,
    record_idiom_run,


rule all:
    """Both papers, the models that queries use, and the report."""
    default_target: True
    input:
        SOURCE_FOLDERS,
        attribute_tables,
        idiom_tables,
        publication("all"),
        rules.collect_scores.output,
        rules.write_report.output,


scheduling.benchmark_rules(workflow, HERE / "rules")


onstart:
    begin_run()


onsuccess:
    end_run()
