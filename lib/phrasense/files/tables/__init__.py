"""Files of records, for corpora and users' tables alike: CSV, TSV, XLSX, JSON and Parquet."""

from phrasense.files.tables.header import MissingHeaderError
from phrasense.files.tables.rows import TableRow, read_table, read_text

__all__ = ["MissingHeaderError", "TableRow", "read_table", "read_text"]
