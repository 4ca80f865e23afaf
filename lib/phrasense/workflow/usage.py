"""The time and memory that each rule's jobs took, read from their logs."""

import re
from collections import defaultdict
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from phrasense.workflow.job import USAGE_LINE

_USAGE = re.compile(
    "".join(
        re.escape(text) + (rf"(?P<{field}>[\d.]+)" if field else "")
        for text, field, _, _ in Formatter().parse(USAGE_LINE)
    )
)


class Usage(NamedTuple):
    """The seconds are summed over the jobs; `longest` and `megabytes` are one job's."""

    jobs: int
    wall: float
    cpu: float
    longest: float
    megabytes: float


def usage_by_rule(logs: Path) -> dict[str, Usage]:
    """From logs/RULE.log and logs/RULE/**.log. A job that failed or is running has no figures."""
    found = defaultdict(list)
    for log in sorted(logs.rglob("*.log")):
        lines = log.read_text(encoding="utf-8", errors="replace").splitlines()
        if match := next(filter(None, map(_USAGE.fullmatch, reversed(lines))), None):
            rule = log.relative_to(logs).parts[0].removesuffix(".log")
            found[rule].append([float(match[field]) for field in ("wall", "cpu", "megabytes")])
    usage = {}
    for rule, jobs in found.items():
        wall, cpu, megabytes = zip(*jobs, strict=True)
        usage[rule] = Usage(len(jobs), sum(wall), sum(cpu), max(wall), max(megabytes))
    return usage
