"""Replaces a warehouse table with a file's rows, in one transaction."""

from pathlib import Path
from typing import Any

import click
import duckdb

from sync_contracts.common.errors import InputError
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.files import Table, build_read_error, open_table
from sync_contracts.files.table import quote_identifier, quote_literal
from sync_contracts.project.profile import Project
from sync_contracts.project.warehouse import get_first_line

_TEXT_TYPES = {"text", "varchar", "character varying"}
_POSTGRES_MAX_NAME_BYTES = 63


def load_file(project: Project, path: Path, schema: str, table_name: str, *, force: bool) -> int:
    """Load `path` into `schema`.`table_name`, and return the row count."""
    engine = project.credentials.type
    if engine not in ("duckdb", "postgres"):
        raise InputError(
            f"load writes to DuckDB and Postgres, and this target is {engine}. Rewrite the file "
            "with `sync-contracts tidy`, and load it as text with that warehouse's own tool."
        )
    with create_temporary_directory() as directory:
        table = open_table(path, directory, key_names=())
        if table.get_repeated_header_errors():
            click.echo(f"{path}: each repeated header NAME is loaded as NAME__repeat_N.", err=True)
        try:
            if engine == "duckdb":
                return _load_into_duckdb(project, table, schema, table_name, force)
            return _load_into_postgres(
                project, table, schema, table_name, force, directory / "rows.csv"
            )
        except duckdb.Error as error:
            raise build_read_error(error, [table]) or _build_load_error(table, error) from None


def _load_into_duckdb(
    project: Project, table: Table, schema: str, table_name: str, force: bool
) -> int:
    database = project.credentials.database
    qualified_schema = f"{quote_identifier(database)}.{quote_identifier(schema)}"
    with project.connect(create=True) as connection:
        connection.begin()
        _get_existing_columns(connection, database, schema, table_name, force)
        connection.execute(f"create schema if not exists {qualified_schema}")
        relation = f"{qualified_schema}.{quote_identifier(table_name)}"
        connection.execute(f"create or replace table {relation} as {table.sql}")
        (row_count,) = connection.fetchone()
        connection.commit()
    return int(row_count)


def _load_into_postgres(
    project: Project, table: Table, schema: str, table_name: str, force: bool, csv_path: Path
) -> int:
    import psycopg2

    with duckdb.connect(
        config={"temp_directory": str(csv_path.with_name("spill"))}
    ) as duckdb_connection:
        duckdb_connection.execute(
            f"copy ({table.sql}) to {quote_literal(str(csv_path))} (header false, force_quote *)"
        )
    relation = f"{quote_identifier(schema)}.{quote_identifier(table_name)}"
    columns = [
        column.encode()[:_POSTGRES_MAX_NAME_BYTES].decode(errors="ignore")
        for column in table.columns
    ]
    with project.connect() as connection, csv_path.open("rb") as csv_file:
        try:
            cursor = connection.cursor()
            existing_columns = _get_existing_columns(
                cursor, project.credentials.database, schema, table_name, force
            )
            # `create schema if not exists` requires the CREATE privilege even if the schema exists.
            cursor.execute("select from pg_namespace where nspname = %s", [schema])
            if not cursor.rowcount:
                cursor.execute(f"create schema {quote_identifier(schema)}")
            # The table is altered instead of dropped, to preserve its views and grants.
            cursor.execute(f"create table if not exists {relation} (); truncate {relation}")
            if alter_clauses := _build_alter_clauses(existing_columns, columns):
                cursor.execute(f"alter table {relation} {', '.join(alter_clauses)}")
            column_list = ", ".join(map(quote_identifier, columns))
            cursor.copy_expert(
                f"copy {relation} ({column_list}) from stdin (format csv, encoding 'utf8')",
                csv_file,
                2**20,
            )
            row_count = int(cursor.rowcount)
            cursor.execute(f"analyze {relation}")
            connection.commit()
        except psycopg2.Error as error:
            raise _build_load_error(table, error) from None
    return row_count


def _build_alter_clauses(existing_columns: dict[str, str], columns: list[str]) -> list[str]:
    retained_columns = {column for column in columns if existing_columns.get(column) in _TEXT_TYPES}
    return [
        *(
            f"drop column {quote_identifier(column)}"
            for column in existing_columns
            if column not in retained_columns
        ),
        *(
            f"add column {quote_identifier(column)} text"
            for column in columns
            if column not in retained_columns
        ),
    ]


def _get_existing_columns(
    cursor: Any, database: str, schema: str, table_name: str, force: bool
) -> dict[str, str]:
    """Return the types by column name. Raise for a typed table, which no export can restore."""
    cursor.execute(
        "select column_name, lower(data_type) from information_schema.columns "
        f"where table_catalog = {quote_literal(database)} "
        f"and table_schema = {quote_literal(schema)} "
        f"and lower(table_name) = {quote_literal(table_name)}"
    )
    existing_columns = dict(cursor.fetchall())
    if not force and not _TEXT_TYPES.issuperset(existing_columns.values()):
        raise InputError(
            f"{schema}.{table_name} has non-text columns, so it was not loaded from a file. "
            "Pass another table to --as, or replace it with --force."
        )
    return existing_columns


def _build_load_error(table: Table, error: Exception) -> InputError:
    return InputError(f"{table.path}: the load failed and was rolled back: {get_first_line(error)}")
