from phrasense.workflow.job import USAGE_LINE
from phrasense.workflow.usage import Usage, usage_by_rule


def test_sums_time_and_keeps_the_peak_of_memory(tmp_path):
    logs = {
        "parse/a/0.log": "parsing\n" + USAGE_LINE.format(wall=10, cpu=8, megabytes=300),
        "parse/b/0.log": USAGE_LINE.format(wall=2.5, cpu=2, megabytes=900),
        "parse/b/1.log": "Error: the disk is full.",
        "merge.log": USAGE_LINE.format(wall=1, cpu=0.5, megabytes=100),
        "running.log": "",
    }
    for name, text in logs.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert usage_by_rule(tmp_path) == {
        "parse": Usage(jobs=2, wall=12.5, cpu=10, longest=10, megabytes=900),
        "merge": Usage(jobs=1, wall=1, cpu=0.5, longest=1, megabytes=100),
    }


def test_reads_every_log_of_a_run(finished_run):
    usage = usage_by_rule(finished_run / "logs")
    assert sum(rule.jobs for rule in usage.values()) == len(
        list(finished_run.glob("logs/**/*.log"))
    )
    assert all(rule.cpu > 0 and rule.megabytes > 10 for rule in usage.values())
