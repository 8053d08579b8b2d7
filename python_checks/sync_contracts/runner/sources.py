"""Creates a relation for each input file of a job, and checks the rows that were skipped."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import duckdb

from sync_contracts.common.errors import InputError
from sync_contracts.files import Table, open_table
from sync_contracts.files.table import (
    find_key_index,
    normalize_key_name,
    quote_identifier,
    quote_literal,
)
from sync_contracts.runner.job import InputFile, Job
from sync_contracts.runner.progress import Progress
from sync_contracts.runner.relations import SOURCE


def create_sources(
    connection: duckdb.DuckDBPyConnection,
    job: Job,
    temporary_directory: Path,
    tables: dict[str, Table],
    progress: Progress,
) -> None:
    """Add each file to `tables` before it is scanned, so the caller can attribute an error."""
    connection.execute(f"create schema {SOURCE}")
    key_names: dict[str, Sequence[str]] = {}
    # Contracts come first, because the field map can give the key column another name.
    for name, file in sorted(job.files.items(), key=lambda item: not item[1].contract):
        progress.show(f"Reading {file.label or file.path}")
        if file.key_names:
            key_names[name] = _add_key_aliases(connection, tables.get("field_map"), file.key_names)
        tables[name] = open_table(
            file.path,
            temporary_directory,
            expected_headers=(*file.expect, *key_names.get(name, ())),
            is_contract=file.contract,
            key_names=key_names.get(name),
        )
        _create_relation(connection, name, file, tables[name])
    _raise_if_key_skipped(connection, tables, key_names)


def _create_relation(
    connection: duckdb.DuckDBPyConnection, name: str, file: InputFile, table: Table
) -> None:
    """A repeated header becomes a column that raises only when a query reads it."""
    sql = table.sql
    if file.contract:
        connection.execute(f"create table {SOURCE}.{name}__values as {sql}")
        sql = f"from {SOURCE}.{name}__values"
    error_columns = "".join(
        f", cast(error({quote_literal(f'sync_contracts: {message}')}) as varchar) "
        f"as {quote_identifier(column)}"
        for column, message in table.get_repeated_header_errors(file.label).items()
    )
    connection.execute(f"create view {SOURCE}.{name} as select *{error_columns} from ({sql})")


def _add_key_aliases(
    connection: duckdb.DuckDBPyConnection, field_map: Table | None, key_names: Sequence[str]
) -> list[str]:
    """Return `key_names`, each followed by the other names that `field_map` has for it."""
    columns = [
        column
        for column in ("destination_field", "export_header", "source_field")
        if field_map and column in field_map.columns
    ]
    query = f"select distinct {', '.join(columns)} from {SOURCE}.field_map order by all"
    rows = connection.execute(query).fetchall() if columns else []
    names = []
    for name in key_names:
        names.append(name)
        for row in rows:
            if normalize_key_name(row[0] or "") == normalize_key_name(name):
                names.extend(alias for alias in row[1:] if alias and alias.strip())
    return names


def _raise_if_key_skipped(
    connection: duckdb.DuckDBPyConnection,
    tables: Mapping[str, Table],
    key_names: Mapping[str, Sequence[str]],
) -> None:
    """A skipped row that holds a key may be a record, whose absence would plan a removal."""
    key_indexes = {
        name: find_key_index(tables[name].headers, key_names[name]) for name in key_names
    }
    locations: dict[str, str] = {}
    for name, key_index in key_indexes.items():
        table = tables[name]
        indexes = [] if key_index is None else [table.indexes[key_index]]
        for row in table.skipped_rows:
            cells = [next(cell for cell in row.cells if cell.strip())]
            cells += [row.cells[index] for index in indexes if index < len(row.cells)]
            for value in filter(None, (cell.strip().lower() for cell in cells)):
                locations.setdefault(
                    value, f"{table.path}: row {row.number} was read as a {row.kind} row"
                )
    if not locations:
        return
    for name, key_index in key_indexes.items():
        table = tables[name]
        if key_index is None:
            # The key is then inside a JSON column, so every cell is searched.
            cells_sql = f"concat_ws(' ', {', '.join(map(quote_identifier, table.columns))})"
            condition = f"""contains(lower({cells_sql}), '"' || skipped.value || '"')"""
        else:
            key_sql = quote_identifier(table.columns[key_index])
            condition = f"lower(trim({key_sql})) = skipped.value"
        query = (
            f"select min(skipped.value) from unnest(?) as skipped(value) where exists "
            f"(from ({table.sql}) as records where {condition})"
        )
        [(value,)] = connection.execute(query, [list(locations)]).fetchall()
        if value is not None:
            raise InputError(
                f"{locations[value]}, but it equals a key in {table.path}. If it is a record, "
                "complete it and move it among the other records. Otherwise, delete it."
            )
