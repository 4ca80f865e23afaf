"""What `phrasense run` shows of Snakemake's log: progress, failures and the summary."""

import logging
import sys
import time
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from phrasense.run import layout

_LOG_LINES_SHOWN = 15
# Without a terminal, a line is printed as each rule starts, and else at most this often.
_SECONDS_BETWEEN_LINES = 60
# Snakemake says these of every failure, after the job's own message.
_NOISE = ("RuleException", "Exiting because", "At least one job", "WorkflowError:\nAt least one")


class Display:
    def __init__(self) -> None:
        self._console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
        self._bar = Progress(
            *(TimeElapsedColumn(), BarColumn(), MofNCompleteColumn(), "{task.description}"),
            console=self._console,
            refresh_per_second=1,
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("")
        self._running: dict[int, str] = {}
        self._rules_begun: set[str] = set()
        self._warned: set[str] = set()
        self._done = self._total = 0
        self._started = self._last_line = time.time()
        self._folder = Path()
        self._say("Planning the run. A first run also downloads its models and data.")

    def show(self, record: logging.LogRecord) -> None:
        fields, message = vars(record), record.getMessage()
        match fields.get("event"):
            case "run_info" if not self._total:
                self._total = fields["stats"]["total"]
                # Snakemake has left the run's folder again by the time that the display closes.
                self._folder = Path.cwd()
                self._bar.start()
            case "job_info":
                self._running[fields["jobid"]] = fields["rule_name"]
                self._update()
            case "job_finished":
                self._running.pop(fields["job_id"], None)
            case "progress":
                # The total grows once the corpus has been read, and its shards are known.
                self._done, self._total = fields["done"], fields["total"]
                self._update()
            case "job_error":
                self._running.pop(fields["jobid"], None)
                self._failed(fields)
            case _ if message.startswith("Nothing to be done"):
                self._say("Nothing to be done: the results are up to date.")
            case _ if record.levelno >= logging.WARNING and not message.lstrip().startswith(_NOISE):
                if message not in self._warned:
                    self._warned.add(message)
                    self._say(message)

    def close(self) -> None:
        if self._bar.live.is_started:
            self._bar.stop()
        if not self._done == self._total > 0:
            return
        self._total = 0
        if self._is_new(layout.REPORT["summary"]):
            sys.stdout.buffer.write(b"\n" + (self._folder / layout.REPORT["summary"]).read_bytes())
            sys.stdout.flush()
        elif self._is_new(layout.PUBLICATION.format(tasks="index")):
            self._say("The corpus is indexed. Look up a word with: phrasense concordance WORD")

    def _is_new(self, place: str) -> bool:
        path = self._folder / place
        return path.exists() and path.stat().st_mtime >= self._started

    def _update(self) -> None:
        rules = list(dict.fromkeys(reversed(self._running.values())))
        doing = ", ".join(rules[:3]).replace("_", " ")
        self._bar.update(self._task, completed=self._done, total=self._total, description=doing)
        is_due = time.time() - self._last_line >= _SECONDS_BETWEEN_LINES
        if not self._console.is_terminal and rules and (is_due or set(rules) - self._rules_begun):
            self._rules_begun.update(rules)
            self._last_line = time.time()
            minutes, seconds = divmod(round(self._last_line - self._started), 60)
            self._say(f"[{minutes}:{seconds:02}] {self._done:,} of {self._total:,} jobs: {doing}")

    def _failed(self, job: dict) -> None:
        self._say(f"The job {job['rule_name']} failed.")
        # What the cluster said. A job that it refused never ran, so a log would be an old one.
        cluster, is_refused, _command = (job.get("rule_msg") or "").partition("sbatch call:")
        if cluster:
            self._say(f"  {cluster.strip()}")
        if is_refused:
            return
        # Snakemake writes a remark after a log's path.
        log = self._folder / job["log"][0].partition(" (")[0] if job.get("log") else None
        text = log.read_text("utf-8", "replace") if log and log.is_file() else ""
        lines = text[text.index("Error: ") :] if "\nError: " in f"\n{text}" else text
        for line in lines.splitlines()[-_LOG_LINES_SHOWN:]:
            self._say(f"  {line}")
        if not text:
            self._say("  It left no message, so it may have been stopped, or run out of memory.")
        if log:
            self._say(f"  Its log is {log.absolute()}")

    def _say(self, text: str) -> None:
        self._console.print(text)
