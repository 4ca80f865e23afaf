"""Files of records, for corpora and users' tables alike: CSV, TSV, XLSX, JSON and Parquet."""

from phrasense.files.tables.header import MissingHeaderError
from phrasense.files.tables.rows import InSheet, Table, TableRow, read_table, read_text

__all__ = ["InSheet", "MissingHeaderError", "Table", "TableRow", "read_table", "read_text"]
