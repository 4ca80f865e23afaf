"""Run a rule's script: log to the terminal and the rule's log, and end without a traceback."""

import errno
import logging
import resource
import sys
import time
from collections.abc import Callable
from typing import Any, Protocol

from phrasense.errors import PhrasenseError
from phrasense.workflow.scheduling import has_own_display

logger = logging.getLogger("phrasense")
# Written to the log alone, where workflow.usage reads it.
USAGE_LINE = "used {wall:.1f} s, {cpu:.1f} s of CPU and {megabytes:.0f} MB"


class Job(Protocol):
    """The object that Snakemake gives a script."""

    rule: str
    input: Any
    output: Any
    params: Any
    config: dict[str, Any]
    wildcards: Any
    log: Any
    threads: int


def job(main: Callable[[Job], None]) -> None:
    """Decorates a script's one function, and runs it."""
    current: Job = sys.modules["__main__"].snakemake
    started = time.monotonic()
    _log_to(current)
    try:
        main(current)
    except PhrasenseError as error:
        logger.error(f"Error: {error}")
        sys.exit(1)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            logger.error("Error: the disk is full. Free some space and run the same command again.")
        else:
            logger.exception(error)
        sys.exit(1)
    except Exception as error:  # A fault of ours, whose traceback belongs in the log.
        logger.exception(error)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    usage = resource.getrusage(resource.RUSAGE_SELF)
    logger.debug(
        USAGE_LINE.format(
            wall=time.monotonic() - started,
            cpu=usage.ru_utime + usage.ru_stime,
            megabytes=usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
        )
    )


def _log_to(current: Job) -> None:
    logging.raiseExceptions = False  # a full disk takes the log too
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.CRITICAL if has_own_display() else logging.INFO)
    name = " ".join([current.rule, *current.wildcards])
    terminal.setFormatter(logging.Formatter(f"[{name}] %(message)s"))
    logger.handlers = [terminal, logging.FileHandler(current.log[0], "w", encoding="utf-8")]
    logger.setLevel(logging.DEBUG)
    logger.propagate = False
