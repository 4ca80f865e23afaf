"""`--logger phrasense`. Snakemake finds a logger plug-in by the name of its package."""

import logging
import os

from snakemake_interface_logger_plugins.base import LogHandlerBase


class LogHandler(LogHandlerBase):
    writes_to_stream = has_filter = has_formatter = True
    writes_to_file = needs_rulegraph = False

    def __post_init__(self) -> None:
        # Imported here, since Snakemake imports every plug-in whenever it starts.
        from phrasense.workflow.display import Display
        from phrasense.workflow.job import OWN_DISPLAY

        os.environ[OWN_DISPLAY] = "1"
        self._display = Display()

    def emit(self, record: logging.LogRecord) -> None:
        self._display.show(record)

    def close(self) -> None:
        self._display.close()
        super().close()
