"""Reads CSV, TSV, XLSX and Parquet files with every cell as text, and writes CSV."""

from sync_contracts.files.layout import HEADER_NAMES
from sync_contracts.files.reader import build_read_error, open_table, read_rows, read_table
from sync_contracts.files.table import Table, normalize_header
from sync_contracts.files.writer import write_csv

__all__ = [
    "HEADER_NAMES",
    "Table",
    "build_read_error",
    "normalize_header",
    "open_table",
    "read_rows",
    "read_table",
    "write_csv",
]
