"""What `phrasense run` shows, and how it starts Snakemake."""

import re
import subprocess
import sys

from filelock import FileLock

from phrasense.workflow.scheduling import machine_megabytes
from support.workflow import snakemake


def run(folder, *arguments):
    command = [sys.executable, "-m", "phrasense", "run", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_a_run_prints_a_few_short_lines_and_then_its_summary(finished_run):
    printed = (finished_run / "printed.txt").read_text(encoding="utf-8")
    lines = printed.splitlines()
    assert len(lines) <= 120 and max(map(len, lines)) <= 200
    assert any("Parsing: " in line for line in lines)
    summary = (finished_run / "results/summary.txt").read_text(encoding="utf-8")
    assert "report.html" in summary and printed.endswith(summary)


def test_a_failed_job_shows_its_message_and_its_log(project):
    (project / "usage.tsv").write_text("phrase\tsentence\tlabel\ncold feet\tCold feet.\tperhaps\n")
    result = run(project, "results/idioms/gold/usage/planted.parquet")
    assert result.returncode == 1
    assert "usage.tsv, line 2" in result.stderr
    assert str(project / "logs/read_idiom_gold/usage/planted.log") in result.stderr
    assert len(result.stderr.splitlines()) < 8


def test_a_profile_in_the_folder_does_not_replace_ours(project):
    (project / "profiles/default").mkdir(parents=True)
    (project / "profiles/default/config.yaml").write_text("forceall: true")
    assert "Nothing to be done" in run(project, "--dry-run").stdout


def test_a_local_run_is_held_to_the_machine(project):
    (project / "results/attributes/vocabulary.parquet").unlink()
    printed = snakemake(project, "results/attributes/vocabulary.parquet")
    assert re.search(rf"Provided resources: mem_mb\D+{machine_megabytes()}\D+gpu\D+1\b", printed)


def test_a_second_run_in_the_folder_is_refused(project):
    with FileLock(project / ".snakemake/phrasense.lock"):
        assert "Another run is at work" in run(project).stderr
