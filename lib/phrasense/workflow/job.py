"""Run a rule's script: log to the terminal and the rule's log, and end without a traceback."""

import errno
import logging
import os
import sys
from collections.abc import Callable
from typing import Any, Protocol

from phrasense.errors import PhrasenseError

logger = logging.getLogger("phrasense")
# Set while the progress display has the terminal, so that jobs write to their logs alone.
OWN_DISPLAY = "PHRASENSE_OWN_DISPLAY"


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


def keep_pandas_from_arrow() -> None:
    """Arrow imports pandas with its first array, if it can, which takes a third of a short job.

    It tries only once. Code that asks for a data frame still gets one.
    """
    import pyarrow

    path, sys.path = sys.path, []
    try:
        pyarrow.array([0])
    finally:
        sys.path = path


def _log_to(current: Job) -> None:
    logging.raiseExceptions = False  # a full disk takes the log too
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.CRITICAL if OWN_DISPLAY in os.environ else logging.INFO)
    name = " ".join([current.rule, *current.wildcards])
    terminal.setFormatter(logging.Formatter(f"[{name}] %(message)s"))
    logger.handlers = [terminal, logging.FileHandler(current.log[0], "w", encoding="utf-8")]
    logger.setLevel(logging.DEBUG)
    logger.propagate = False
