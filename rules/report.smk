"""Takes every stage's results, and the jobs' logs.

Makes results/report.html, summary.txt, references.bib, tables/ and figures/.
"""

from phrasense.report.catalogue import REPORT_RESOURCES, UNRECORDED


include: "inputs/report.smk"


rule write_report:
    """The page, the headline summary, and the tables, figures and references for a paper."""
    input:
        rules.collect_scores.output,
        rules.read_wordnet.output,
        experiment_tables,
        PSEUDO_DOCUMENTS,
        SOURCE_FOLDERS,
        DUPLICATES,
        IDIOM_TARGETS,
        # Only so that their jobs' logs are there.
        QUERY_TARGETS,
    output:
        report("results/report.html", category="Report"),
        report("results/summary.txt", category="Report"),
        report("results/references.bib", category="Report"),
        report(directory("results/tables"), patterns=["{table}.tsv"], category="Tables"),
        report(directory("results/figures"), patterns=["{figure}.svg"], category="Figures"),
    params:
        code=code("write_report"),
        files=contents(*sorted(REPORT_RESOURCES.iterdir())),
        config=CONFIG.model_dump(exclude=UNRECORDED),
        sources=list(SOURCES),
    log:
        "logs/write_report.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/write_report.py"


REPORT_TARGETS = list(rules.write_report.output)
