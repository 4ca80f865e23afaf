"""All that knows what earlier releases stored. Behind it, code sees only today's formats."""

from collections.abc import Mapping
from pathlib import Path

import pyarrow as pa

from phrasense.errors import PhrasenseError
from phrasense.run.publishing import published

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
    """Up to version 0.2 the corpus was no task of its own, and was published with the models."""
    return published(folder, task) or (published(folder, "attributes") if task == "index" else None)
