"""Takes every stage's results, and the jobs' logs.

Makes results/report.html, summary.txt, references.bib, tables/ and figures/.
"""

from phrasense.run.config.encoder import NO_ENCODER
from phrasense.run.config.loading import UNRECORDED
from phrasense.files.locations import REPORT_RESOURCES


include: "inputs/report.smk"


rule write_report:
    """The page, the headline summary, and the tables, figures and references for a paper."""
    input:
        rules.collect_scores.output,
        rules.read_wordnet.output,
        experiment_tables,
        CLAIM_TARGETS,
        layout.PSEUDO_DOCUMENTS,
        SOURCE_FOLDERS,
        DUPLICATES,
        layout.HELD_OUT_COUNTS,
        IDIOM_TARGETS,
        # The report shows what queries answer.
        publication("all"),
    output:
        report(layout.REPORT["page"], category="Report"),
        report(layout.REPORT["summary"], category="Report"),
        report(layout.REPORT["references"], category="Report"),
        report(directory(layout.REPORT["tables"]), patterns=["{table}.tsv"], category="Tables"),
        report(directory(layout.REPORT["figures"]), patterns=["{figure}.svg"], category="Figures"),
    params:
        code=code("write_report", *sources([*ATTRIBUTE_MODELS.values(), *IDIOM_MODELS.values()])),
        files=contents(*sorted(REPORT_RESOURCES.iterdir()), *sorted((RESOURCES / "pages").iterdir())),
        config=CONFIG.model_dump(exclude=UNRECORDED),
        sources=list(SOURCES),
        encoder=verbatim(ENCODER or NO_ENCODER),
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
