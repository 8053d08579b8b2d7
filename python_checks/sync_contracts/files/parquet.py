"""Reads Parquet files, and casts typed columns to text without loss."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from sync_contracts.common.errors import InputError
from sync_contracts.files.layout import read_records
from sync_contracts.files.scan import scan_records
from sync_contracts.files.table import (
    NumberedRow,
    Table,
    build_text_table,
    quote_identifier,
    quote_literal,
    validate_column_count,
)
from sync_contracts.files.totals import is_totals_label


def scan_parquet(
    path: Path, source: Path, copy_path: Path, key_names: Sequence[str] | None
) -> Table:
    path_literal = quote_literal(str(source))
    scan_sql = f"read_parquet({path_literal}, hive_partitioning = false)"
    columns, schema, [(row_count,)] = _run_queries(
        path,
        f"describe from {scan_sql}",
        f"select name from parquet_schema({path_literal})",
        f"select count(*) from {scan_sql}",
    )
    # DuckDB adds a suffix to a duplicate column name, which would hide the duplicate.
    stored_names = {name for (name,) in schema}
    header = [name if name in stored_names else name.rpartition("_")[0] for name, *_ in columns]
    validate_column_count(path, 1, header)
    cells = [
        _build_text_cast(f"file.{quote_identifier(name)}", column_type)
        for name, column_type, *_ in columns
    ]
    table = build_text_table(path, header, cells, f"{scan_sql} as file")
    if key_names is None or not row_count:
        return table
    rows_query = (
        "select "
        + ", ".join(f"coalesce({cell}, '')" for cell in cells)
        + f" from {scan_sql} as file"
    )
    [[last_row]] = _run_queries(path, f"{rows_query} limit 1 offset {row_count - 1}")
    if not any(map(is_totals_label, last_row)):
        return table
    verify_parquet(table)
    return scan_records(
        path,
        header,
        lambda skipped_rows: read_records(path, _stream_rows(rows_query), header, skipped_rows),
        copy_path,
        key_names,
    )


def _stream_rows(query: str) -> Iterator[NumberedRow]:
    """Number the rows from 2, as a spreadsheet would below the header."""
    import duckdb

    with duckdb.connect(config={"temp_directory": ""}) as connection:
        yield from enumerate(iter(connection.execute(query).fetchone, None), start=2)


def verify_parquet(table: Table) -> None:
    """Read every cell, because DuckDB's error for a corrupt page does not name the file."""
    _run_queries(table.path, f"select max(strlen(columns(*))) from ({table.sql})")


def _run_queries(path: Path, *queries: str) -> list[list[Any]]:
    import duckdb

    try:
        with duckdb.connect(config={"temp_directory": ""}) as connection:
            return [connection.execute(query).fetchall() for query in queries]
    except duckdb.Error:
        message = f"{path}: the Parquet file is truncated or corrupt. Export it again."
        raise InputError(message) from None


def _build_text_cast(column: str, column_type: str) -> str:
    text = f"cast({column} as varchar)"
    if column_type == "TIMESTAMP WITH TIME ZONE":
        utc_text = f"cast(make_timestamp(epoch_us({column})) as varchar) || 'Z'"
        return f"case when isfinite({column}) then {utc_text} else {text} end"
    if column_type in ("DOUBLE", "FLOAT"):
        return f"regexp_replace({text}, '\\.0$', '')"
    if column_type.startswith("DECIMAL"):
        return f"regexp_replace({text}, '^(-?)\\.', '\\10.')"
    if column_type == "VARCHAR[]":
        return f"array_to_string({column}, ';')"
    return text
