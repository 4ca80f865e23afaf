"""Progress as log lines, since jobs share a terminal or have none."""

import logging
import time

logger = logging.getLogger(__name__)
SECONDS_BETWEEN_LINES = 20


class Progress:
    """Call with the amount done so far. Short jobs stay silent."""

    def __init__(self, unit: str, total: int | None = None) -> None:
        self._suffix = unit if total is None else f"of {total:,} {unit}"
        self._last_line = time.monotonic()

    def __call__(self, done: int) -> None:
        if time.monotonic() - self._last_line >= SECONDS_BETWEEN_LINES:
            self._last_line = time.monotonic()
            logger.info(f"{done:,} {self._suffix}")
