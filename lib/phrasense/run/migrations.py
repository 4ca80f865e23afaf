"""All that knows what earlier releases stored. Behind it, code sees only today's formats."""

from collections.abc import Mapping
from pathlib import Path

import pyarrow as pa

from phrasense.errors import PhrasenseError
from phrasense.run import layout
from phrasense.run.publishing import publish, published

# A run may list these models. Their tables still open, but they answer no queries.
RETIRED_MODELS = {
    "attributes": {
        "distributional_no_noun": "distributional",
        "distributional_no_spelling": "distributional",
        "encoder_no_corpus": "encoder_zero_shot",
        "encoder_no_noun": "encoder",
        "kernel_ridge": "encoder",
    },
    "idioms": {"encoder": "sentence_classifier"},
}


def refuse_if_retired(task: str, model: str) -> None:
    if successor := RETIRED_MODELS[task].get(model):
        raise PhrasenseError(f"phrasense no longer has the model {model}. Ask for {successor}.")


def upgraded(table: pa.Table, columns: Mapping[str, pa.DataType]) -> pa.Table:
    """The columns that a later version added are null in an earlier table."""
    for name in (name for name in columns if name not in table.column_names):
        table = table.append_column(name, pa.nulls(len(table), columns[name]))
    return table


def documents_table(source_folder: Path) -> Path | None:
    """Version 0.1 stored no table of documents."""
    return path if (path := source_folder / "documents.parquet").exists() else None


def edition_of(folder: Path, task: str) -> Path | None:
    """Where a task's finished tables are. Version 0.1 published the index only with the models.

    Its earliest runs have no editions, and are read as they lie.
    """
    edition = published(folder, task)
    if task == "index":
        return edition or edition_of(folder, "idioms") or edition_of(folder, "attributes")
    place = edition or folder
    return place if (place / layout.FINISHED[task]).is_file() else None


def publish_as_found(folder: Path) -> None:
    """Before a rerun changes anything, keep the finished models that were never published."""
    if tasks := [task for task in layout.FINISHED if edition_of(folder, task) == folder]:
        parts = ("corpus", "index", "lexicon", "attributes", "idioms")
        publish(folder, tasks, [Path(layout.RESULTS, part) for part in parts])


def discoveries_table(edition: Path) -> Path:
    if not (path := layout.locate(edition, layout.DISCOVERIES)).is_file():
        raise PhrasenseError(
            "This run has no discoveries, as an earlier phrasense made it. "
            "Run the workflow there again, which reuses its parses."
        )
    return path
