"""The example in docs/architecture.md: one new file is scored, reported and answers queries."""

import json
import os
import re
import subprocess
import sys

from phrasense.run.schemas.evaluation import METRICS
from support.reports import read_tsv
from support.workflow import CHECKOUT, copy_workflow, jobs, snakemake


def test_a_model_is_one_file(project, tmp_path):
    workflow = copy_workflow(tmp_path / "workflow")
    page = (CHECKOUT / "docs/architecture.md").read_text(encoding="utf-8")
    path, source = re.search(r"`(lib/\S+\.py)`:\s+```python\n(.*?)```", page, re.DOTALL).groups()
    (workflow / path).write_text(source, encoding="utf-8")

    rerun = jobs(snakemake(project, workflow=workflow))
    assert not rerun.keys() & {"read_source", "train_controlled_lda", "describe_phrases"}
    top1 = {
        (row["model"], row["gold"], row["subset"], row["split"]): row["value"]
        for row in METRICS.rows(project / "results/metrics.parquet")
        if row["metric"] == "top1"
    }
    # The planted nouns have one attribute each, and the corpus joins them to it.
    assert top1["noun_only", "planted", "all", "test"] > 0.9
    assert "noun_only" in [row["Model"] for row in read_tsv(project, "models")]
    assert "noun_only" in (project / "results/report.html").read_text(encoding="utf-8")

    query = ["attributes", "-d", project, "--json", "--model", "noun_only", "hot car"]
    printed = subprocess.check_output(
        [sys.executable, "-m", "phrasense", *query],
        env=os.environ | {"PYTHONPATH": str(workflow / "lib")},
    )
    assert json.loads(printed)["selected"] == ["SPEED"]
