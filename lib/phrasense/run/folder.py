"""The folder that a query is asked in, which may hold a run, a config, both or neither."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from phrasense.errors import PhrasenseError, say_once
from phrasense.files import StrPath
from phrasense.run import layout
from phrasense.run.migrations import RETIRED_MODELS, edition_of

if TYPE_CHECKING:
    from phrasense.run.config.idioms import Modelling, UsageGold
    from phrasense.run.config.parser import Parser
    from phrasense.run.schemas.attributes import QueryModel


class Choices(NamedTuple):
    """The settings of the folder's config.yaml that queries follow without a rerun."""

    inventory: Path | None = None
    attribute_labels: Path | None = None
    idiom_labels: "UsageGold | None" = None
    encoder_is_off: bool = False


class Record(NamedTuple):
    """What the idiom models were made with. `labels` are those of a config but the folder's own."""

    seed: int
    parser: "Parser"
    idioms: "Modelling"
    models: list[str]
    labels: "UsageGold | None"
    shards: list[Path]
    duplicates: Path | None


@dataclass(frozen=True)
class Run:
    """`folder` has the user's config and files, and `edition` the tables published for a task."""

    folder: Path
    edition: Path | None = None

    @classmethod
    def finished(cls, directory: StrPath, task: str) -> "Run":
        folder = Path(directory).expanduser()
        if not (edition := edition_of(folder, task)):
            raise _unfinished(folder, task)
        return cls(folder, edition)

    @classmethod
    def find(cls, directory: StrPath | None, task: str) -> "Run":
        """A folder that is named must have a run, though perhaps only of another task."""
        folder = Path(directory or ".").expanduser()
        if edition := edition_of(folder, task):
            return cls(folder, edition)
        if edition_of(folder, "index"):
            say_once("This run has not trained every model, so some that need no corpus answer.")
        elif directory is None:
            say_once("This folder has no finished run, so models that need no corpus answer.")
        else:
            raise _unfinished(folder)
        return cls(folder)

    @property
    def is_finished(self) -> bool:
        return self.edition is not None

    @property
    def tables(self) -> Path:
        if self.edition is None:
            raise _unfinished(self.folder)
        return self.edition

    def path(self, place: str, **wildcards: object) -> Path:
        """Where one of the places of `layout` is among the published tables."""
        return layout.locate(self.tables, place, **wildcards)

    @property
    def corpus_files(self) -> tuple[list[Path], Path | None]:
        """The shards, and the table of duplicates if they are left out."""
        # Tables that were never published may lie among those of sources that were dropped.
        if self.tables == self.folder and self.path(layout.IDIOM_RUN).is_file():
            return self.record.shards, self.record.duplicates
        shards = sorted(self.tables.glob(f"{layout.SOURCE.format(source='*')}/shards/*.parquet"))
        duplicates = self.path(layout.DUPLICATES)
        return shards, duplicates if duplicates.is_file() else None

    @property
    def parser(self) -> "Parser":
        """The one that the idiom models were made with, or else the default."""
        from phrasense.run.config.parser import Parser

        parser = self.record.parser if self.is_finished else Parser()
        if parser.model and (folder := self.folder / parser.model).is_dir():
            return parser.model_copy(update={"model": str(folder.absolute())})
        return parser

    @cached_property
    def choices(self) -> Choices:
        """Other keys are not checked, since the config may be another program's."""
        if not (path := self.folder / "config.yaml").is_file():
            return Choices()
        # These are slow to import, and most queries are asked without a config.
        from phrasense.run.config.idioms import UsageGold
        from phrasense.run.config.syntax import read_yaml

        config = read_yaml(path)

        def value(section: str, key: str) -> Any:
            return keys.get(key) if isinstance(keys := config.get(section), dict) else None

        def file(key: str) -> Path | None:
            name = value("attributes", key)
            return self.folder / Path(str(name)).expanduser() if name else None

        encoder = value("encoder", "model")  # YAML reads `off` and `no` as false
        is_off = encoder is not None and str(encoder).lower() in ("none", "false")
        idiom_labels = UsageGold.in_folder(self.folder, value("idioms", "labels"))
        return Choices(file("inventory"), file("labels"), idiom_labels, is_off)

    @cached_property
    def attribute_models(self) -> dict[str, "QueryModel"]:
        """The models that can answer queries, by name. There are none without a run."""
        if not self.is_finished:
            return {}
        from phrasense.run.schemas.attributes import QUERY_MODELS

        rows = QUERY_MODELS.rows(self.path(layout.QUERY_MODELS))
        return {
            row["model"]: row for row in rows if row["model"] not in RETIRED_MODELS["attributes"]
        }

    @cached_property
    def record(self) -> Record:
        from phrasense.run.config.idioms import Modelling, UsageGold
        from phrasense.run.config.parser import Parser
        from phrasense.run.schemas.idioms import RUN

        (row,) = RUN.rows(self.path(layout.IDIOM_RUN))
        settings, results = json.loads(row["settings"]), self.path(layout.RESULTS)
        return Record(
            seed=settings["seed"],
            parser=Parser(**settings["parser"]),
            idioms=Modelling.model_validate(settings["idioms"]),
            models=[name for name in settings["models"] if name not in RETIRED_MODELS["idioms"]],
            labels=UsageGold.in_folder(self.folder, settings.get("labels")),
            shards=[results / shard for shard in row["shards"]],
            duplicates=results / row["duplicates"] if row["duplicates"] else None,
        )


def _unfinished(folder: Path, task: str | None = None) -> PhrasenseError:
    if task == "index":
        return PhrasenseError(
            f"{folder.absolute()} has no finished run. Name your texts under corpus.paths in its "
            "config.yaml, and read them there with `phrasense run index`. "
            "Or name the folder that holds results/ with -d."
        )
    if task and edition_of(folder, "index"):
        return PhrasenseError(
            f"The run in {folder.absolute()} has not learnt {task}. "
            f"Run the workflow there with `phrasense run {task}`."
        )
    return PhrasenseError(
        f"{folder.absolute()} has no finished run. Run the workflow there first, "
        "or name the folder that holds results/ with -d."
    )
