"""The folder that a query is asked in, which may hold a run, a config, both or neither."""

import logging
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from phrasense.encoder.files import DownloadFailed, minilm_folder
from phrasense.errors import PhrasenseError
from phrasense.publishing import published

logger = logging.getLogger(__name__)


class Run(NamedTuple):
    """`folder` has the user's config and tables, and `tables` the models that were published."""

    folder: Path
    tables: Path


def find_run(directory: Path | str | None, task: str) -> Run | None:
    """Only when no folder is named may there be no run."""
    if directory is None and not published(Path(), task):
        say_once("This folder has no finished run, so models that need no corpus answer.")
        return None
    return finished_run("." if directory is None else directory, task)


def finished_run(directory: Path | str, task: str) -> Run:
    folder = Path(directory).expanduser()
    if not (tables := published(folder, task)):
        raise PhrasenseError(
            f"{folder.absolute()} has no finished run. Run the workflow there first, "
            "or name the folder that holds results/ with -d."
        )
    return Run(folder, tables)


def configured(folder: Path, section: str, key: str) -> Any:
    """A setting as the folder's config.yaml has it now, for those that need no rerun."""
    if not (path := folder / "config.yaml").is_file():
        return None
    import yaml  # slow to import

    from phrasense.config.syntax import checked_yaml

    keys = yaml.safe_load(checked_yaml(path).read_bytes()).get(section)
    return keys.get(key) if isinstance(keys, dict) else None


def configured_file(folder: Path, section: str, key: str) -> Path | None:
    name = configured(folder, section, key)
    return folder / Path(str(name)).expanduser() if name else None


def encoder_is_off(folder: Path) -> bool:
    """YAML reads `off` and `no` as false."""
    model = configured(folder, "encoder", "model")
    return model is not None and str(model).lower() in ("none", "false")


@cache
def has_minilm() -> bool:
    """Downloads the default encoder if need be, and says so if that fails."""
    try:
        minilm_folder()
    except DownloadFailed as problem:
        say_once(f"{problem} Until then, answers are made without it, and are less accurate.")
        return False
    return True


@cache
def say_once(message: str) -> None:
    logger.warning(message)
