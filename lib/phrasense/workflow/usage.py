"""The time and memory that each rule's jobs took, from Snakemake's benchmark files."""

import csv
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from phrasense.run.layout import USAGE_SUFFIX


class Usage(NamedTuple):
    """The seconds are summed over the jobs; `longest` and `megabytes` are one job's.

    `wall` and `longest` are exact. Snakemake samples the others twice a second at first, but only
    twice a minute once a job has run for 15 seconds, so they are lower bounds.
    """

    jobs: int
    wall: float
    cpu: float
    longest: float
    megabytes: float


def usage_by_rule(logs: Path) -> dict[str, Usage]:
    """From logs/RULE.usage.tsv and logs/RULE/. A job that failed or is running has no figures."""
    found = defaultdict(list)
    for path in sorted(logs.rglob(f"*{USAGE_SUFFIX}")):
        rule = path.relative_to(logs).parts[0].removesuffix(USAGE_SUFFIX)
        for row in csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t"):
            found[rule].append([_figure(row[name]) for name in ("s", "cpu_time", "max_rss")])
    usage = {}
    for rule, jobs in found.items():
        wall, cpu, megabytes = zip(*jobs, strict=True)
        usage[rule] = Usage(len(jobs), sum(wall), sum(cpu), max(wall), max(megabytes))
    return usage


def _figure(text: str) -> float:
    """A job may end before it is first sampled."""
    return 0 if text in ("NA", "-") else float(text)
