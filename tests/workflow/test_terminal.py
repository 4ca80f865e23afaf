"""What `phrasense run` shows, and how it starts Snakemake."""

import logging
import os
import subprocess
import sys

import pytest
from filelock import FileLock

from phrasense.cli.main import main
from phrasense.workflow.display import Display


def run(folder, *arguments):
    command = [sys.executable, "-m", "phrasense", "run", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_a_run_prints_a_few_short_lines_and_then_its_summary(finished_run):
    printed = (finished_run / "printed.txt").read_text(encoding="utf-8")
    lines = printed.splitlines()
    assert len(lines) <= 120 and max(map(len, lines)) <= 200
    assert lines[1].startswith("Planning the run") and "] 0 of " in lines[2]
    assert "parse attribute sentences" in printed
    summary = (finished_run / "results/summary.txt").read_text(encoding="utf-8")
    assert "report.html" in summary and printed.endswith(summary)


def test_the_display_speaks_at_once_and_gives_a_warning_once(capsys):
    display = Display()
    assert capsys.readouterr().err.startswith("Planning the run")
    for _ in range(2):
        display.show(logging.makeLogRecord({"msg": "No account", "levelno": logging.WARNING}))
    assert capsys.readouterr().err == "No account\n"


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


@pytest.mark.parametrize(
    ("option", "shows_plan"),
    [("-n", True), ("-nF", True), ("-Fn", True), ("-nc2", True), ("-F", False), ("-call", False)],
)
def test_snakemake_speaks_for_itself_when_a_plan_is_asked_for(option, shows_plan, monkeypatch):
    monkeypatch.setattr(os, "execv", lambda _, command: commands.append(command))
    commands = []
    main(["run", option])
    assert option in commands[0] and ("--logger" not in commands[0]) == shows_plan


def test_a_second_run_in_the_folder_is_refused(project):
    with FileLock(project / ".snakemake/phrasense.lock"):
        assert "Another run is at work" in run(project).stderr
