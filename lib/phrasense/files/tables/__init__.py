"""Files of records, for corpora and users' tables alike: CSV, TSV, XLSX, JSON and Parquet."""

from phrasense.files.tables.rows import (
    InSheet,
    MissingHeaderError,
    Table,
    TableRow,
    read_table,
    read_text,
)

__all__ = ["InSheet", "MissingHeaderError", "Table", "TableRow", "read_table", "read_text"]
