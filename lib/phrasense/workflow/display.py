"""What `phrasense run` shows of Snakemake's log: progress by stage, failures and the summary."""

import logging
import sys
import time
from collections import Counter
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeRemainingColumn

from phrasense.run import layout
from phrasense.workflow.scheduling import STAGES

_LOG_LINES_SHOWN = 15
# Without a terminal, each stage gets a line at each of so many steps.
_PLAIN_STEPS = 4
# Snakemake says these of every failure, after the job's own message.
_NOISE = ("RuleException", "Exiting because", "At least one job", "WorkflowError:\nAt least one")


class Display:
    def __init__(self) -> None:
        self._console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
        columns = ("{task.description}", BarColumn(), MofNCompleteColumn())
        self._bars = Progress(
            *columns,
            TimeRemainingColumn(elapsed_when_finished=True),
            console=self._console,
            refresh_per_second=1,
            speed_estimate_period=3600,
            disable=not self._console.is_terminal,
        )
        self._tasks: dict[str, TaskID] = {}
        self._stage_of: dict[int, str] = {}
        self._done: Counter[str] = Counter()
        self._totals: dict[str, int] = {}
        self._steps_shown: Counter[str] = Counter()
        self._started, self._folder = time.time(), Path()

    def show(self, record: logging.LogRecord) -> None:
        fields, message = vars(record), record.getMessage()
        if "stages" in fields:
            self._plan(fields["stages"])
        if "stage" in fields:
            self._stage_of[fields["jobid"]] = fields["stage"]
            if fields["stage"] in self._tasks:
                self._bars.start_task(self._tasks[fields["stage"]])
        elif fields.get("event") == "job_finished":
            self._advance(self._stage_of.get(fields["job_id"], ""))
        elif fields.get("event") == "job_error":
            self._failed(fields)
        elif message.startswith("Nothing to be done"):
            self._say("Nothing to be done: the results are up to date.")
        elif record.levelno >= logging.WARNING and not message.lstrip().startswith(_NOISE):
            self._say(message)

    def close(self) -> None:
        if self._bars.live.is_started:
            self._bars.stop()
        if self._totals and self._done.total() >= sum(self._totals.values()):
            self._totals = {}
            self._finish()

    def _plan(self, totals: dict[str, int]) -> None:
        if not self._tasks:
            self._tasks = {name: self._bars.add_task(name, start=False) for name in STAGES}
            self._bars.start()
            # Snakemake has left the run's folder again by the time that the display closes.
            self._folder = Path.cwd()
        self._totals = totals
        for name, task in self._tasks.items():
            self._bars.update(task, total=totals.get(name, 0), visible=name in totals)

    def _advance(self, stage: str) -> None:
        if stage not in self._totals:
            return
        self._done[stage] += 1
        done, total = self._done[stage], self._totals[stage]
        self._bars.update(self._tasks[stage], completed=done)
        step = _PLAIN_STEPS * done // total
        if not self._console.is_terminal and step != self._steps_shown[stage]:
            self._steps_shown[stage] = step
            minutes, seconds = divmod(round(time.time() - self._started), 60)
            self._say(f"[{minutes}:{seconds:02}] {stage}: {done:,} of {total:,} jobs")

    def _failed(self, job: dict) -> None:
        # Snakemake writes a remark after a log's path.
        log = self._folder / job["log"][0].partition(" (")[0] if job.get("log") else None
        text = log.read_text("utf-8", "replace") if log and log.is_file() else ""
        lines = text[text.index("Error: ") :] if "\nError: " in f"\n{text}" else text
        self._say(f"The job {job['rule_name']} failed.")
        for line in lines.splitlines()[-_LOG_LINES_SHOWN:]:
            self._say(f"  {line}")
        if not text:
            self._say("  It left no message, so it may have been stopped, or run out of memory.")
        if log:
            self._say(f"  Its log is {log.absolute()}")

    def _finish(self) -> None:
        summary = self._folder / layout.REPORT["summary"]
        if summary.exists() and summary.stat().st_mtime >= self._started:
            sys.stdout.buffer.write(b"\n" + summary.read_bytes())
            sys.stdout.flush()

    def _say(self, text: str) -> None:
        self._console.print(text)
