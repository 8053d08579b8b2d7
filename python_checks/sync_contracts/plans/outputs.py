"""Writes, archives and publishes the files in a plan's output directory."""

import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import duckdb

from sync_contracts.common.errors import InputError
from sync_contracts.files.table import quote_literal
from sync_contracts.files.writer import escape_formula_sql
from sync_contracts.plans.loads import (
    Write,
    WriteIteratorFactory,
    write_hubspot_files,
    write_salesforce_files,
)

FETCH_BATCH_SIZE = 10_000
CONDITIONS_BY_OPERATION = {
    "create": "action = 'create'",
    "update": "action = 'update' or reason = 'clear_fields'",
    **{name: f"reason = '{name}'" for name in ("delete", "archive", "exit_audience")},
}
WRITERS_BY_VENDOR: dict[str, Callable[[Path, str, WriteIteratorFactory], None]] = {
    "salesforce": write_salesforce_files,
    "hubspot": write_hubspot_files,
}
_OUTPUT_FILE_NAME = re.compile(
    rf"(plan|changes)\.csv|({'|'.join(CONDITIONS_BY_OPERATION)}|undo)-\d{{5,}}\.(csv|json)"
)

_PLAN_SQL = """
    select key, destination_id, action, reason || coalesce(': ' || case
        when reason in ('duplicate', 'merged_away') then destination_id
        else coalesce(sync_fields, case when action = 'update' then changed_fields end)
    end, '') as reason
    from plan
    order by key
"""
_CHANGES_SQL = """
    select key, destination_id, action,
        sync_writes[n] as field, sync_writes[n + 1] as old_value, sync_writes[n + 2] as new_value
    from (
        select *, unnest(range(3, len(sync_writes), 3)) as n
        from plan where changed_fields is not null
    )
    where list_contains(string_split(changed_fields, ';'), sync_writes[n])
    order by key, n
"""


def write_plan_files(connection: duckdb.DuckDBPyConnection, flow_id: str, directory: Path) -> None:
    _write_escaped_csv(connection, _PLAN_SQL, directory / "plan.csv")
    _write_escaped_csv(connection, _CHANGES_SQL, directory / "changes.csv")
    query = "select min(destination_system) from stg_sync__flows where flow_id = ?"
    [(system,)] = connection.execute(query, [flow_id.strip().lower()]).fetchall()
    for vendor, write_files in WRITERS_BY_VENDOR.items():
        if vendor in system:
            for name, condition in CONDITIONS_BY_OPERATION.items():
                write_files(directory, name, partial(_fetch_writes, connection, condition))
            write_files(
                directory,
                "undo",
                lambda: map(
                    Write.invert, _fetch_writes(connection, CONDITIONS_BY_OPERATION["update"])
                ),
            )
            break


def archive_outputs(output_directory: Path, input_paths: Iterable[Path]) -> None:
    """Remove the previous plan's files so they are not loaded again, and archive them for undo."""
    files = sorted(
        path for path in output_directory.iterdir() if _OUTPUT_FILE_NAME.fullmatch(path.name)
    )
    for path in input_paths:
        if (
            _OUTPUT_FILE_NAME.fullmatch(path.name)
            and path.resolve().parent == output_directory.resolve()
        ):
            raise InputError(f"The plan would overwrite its input {path}. Choose another --out.")
    changes_path = output_directory / "changes.csv"
    has_changes = changes_path in files and changes_path.read_bytes().count(b"\n") > 1
    if has_changes or any("-" in path.name for path in files):
        modified_at = datetime.fromtimestamp(max(path.stat().st_mtime for path in files), UTC)
        archive_path = output_directory / "earlier" / f"{modified_at:%Y%m%dT%H%M%S.%fZ}.zip"
        archive_path.parent.mkdir(exist_ok=True)
        with zipfile.ZipFile(archive_path, "a") as zip_file:
            for path in files:
                if path.name != "plan.csv":
                    zip_file.write(path, path.name)
    for path in files:
        path.unlink()


def publish_plan_files(staging_directory: Path, output_directory: Path) -> None:
    """Move plan.csv last, so that its presence means the output directory is complete."""
    for staged_path in sorted(
        staging_directory.iterdir(), key=lambda path: path.name == "plan.csv"
    ):
        staged_path.replace(output_directory / staged_path.name)


def _write_escaped_csv(connection: duckdb.DuckDBPyConnection, query: str, path: Path) -> None:
    select_list = ", ".join(
        f"{escape_formula_sql(name)} as {name}" for name in connection.sql(query).columns
    )
    connection.execute(
        f"copy (select {select_list} from ({query})) to {quote_literal(str(path))} "
        "(format csv, header, preserve_order)"
    )


def _fetch_writes(connection: duckdb.DuckDBPyConnection, condition: str) -> Iterator[Write]:
    cursor = connection.cursor().execute(
        "select key, action, changed_fields, sync_writes from sync.main.plan "
        f"where {condition} order by key"
    )
    while rows := cursor.fetchmany(FETCH_BATCH_SIZE):
        for key, action, changed_fields, (key_field, record_id, *cells) in rows:
            changed_names = (changed_fields or "").split(";")
            changed_indexes = [
                index for index in range(0, len(cells), 3) if cells[index] in changed_names
            ]
            new_values = {key_field: key} if action == "create" else {}
            new_values |= {cells[index]: cells[index + 2] for index in changed_indexes}
            yield Write(
                record_id, new_values, {cells[index]: cells[index + 1] for index in changed_indexes}
            )
