from phrasense.workflow.usage import Usage, usage_by_rule


def test_sums_time_and_keeps_the_peak_of_memory(tmp_path):
    rows = {
        "parse/a/0": "10\t300\t8",
        "parse/b/0": "2.5\t900\t2",
        "merge": "1\t100\t0.5",
        "brief": "0.25\tNA\tNA",
    }
    for name, row in rows.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / f"{name}.usage.tsv").write_text(f"s\tmax_rss\tcpu_time\n{row}\n")
    assert usage_by_rule(tmp_path) == {
        "parse": Usage(jobs=2, wall=12.5, cpu=10, longest=10, megabytes=900),
        "merge": Usage(jobs=1, wall=1, cpu=0.5, longest=1, megabytes=100),
        "brief": Usage(jobs=1, wall=0.25, cpu=0, longest=0.25, megabytes=0),
    }


def test_every_job_of_a_run_is_measured(finished_run):
    usage = usage_by_rule(finished_run / "logs")
    logs = list(finished_run.glob("logs/**/*.log"))
    assert sum(rule.jobs for rule in usage.values()) == len(logs)
    assert usage["read_wordnet"].cpu > 0 and usage["read_wordnet"].megabytes > 100
