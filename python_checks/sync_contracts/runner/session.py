"""Opens DuckDB and a job's files, builds its models, and converts errors for the user."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import duckdb

from sync_contracts.common.errors import InputError
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.files import Table, build_read_error
from sync_contracts.files.table import quote_literal
from sync_contracts.runner.builder import MacroError, ModelBuilder
from sync_contracts.runner.job import Job
from sync_contracts.runner.progress import Progress
from sync_contracts.runner.relations import CATALOG, SOURCE
from sync_contracts.runner.sources import create_sources

MEMORY_LIMIT = "2.4GB"
"""Above this, DuckDB spills to the temporary directory."""
RESULT_MODELS = ("sync_findings", "sync_checks", "sync_summary")


@contextmanager
def run_job(job: Job) -> Iterator[duckdb.DuckDBPyConnection]:
    """Yield a connection in which the job's models are built. Temporary files go on exit."""
    with create_temporary_directory() as temporary_directory:
        tables: dict[str, Table] = {}
        settings: dict[str, str | bool | int | float | list[str]] = {
            "memory_limit": MEMORY_LIMIT,
            "temp_directory": str(temporary_directory / "spill"),
            "preserve_insertion_order": False,
            "autoinstall_known_extensions": False,
        }
        try:
            with duckdb.connect(config=settings) as connection:
                with Progress(connection) as progress:
                    _attach_database(connection, job)
                    # One transaction, so that a failed or killed run leaves the database unchanged.
                    if job.database:
                        connection.begin()
                    create_sources(connection, job, temporary_directory, tables, progress)
                    _build_models(connection, job, progress)
                yield connection
        except (duckdb.Error, MacroError) as error:
            if os.environ.get("SYNC_CONTRACTS_DEBUG"):
                raise
            raise _convert_error(error, job, tables) from None


def get_operation_result(connection: duckdb.DuckDBPyConnection) -> Any:
    """Return the value that the macro in `Job.operation` returned."""
    return json.loads(connection.execute("select getvariable('operation_result')").fetchall()[0][0])


def _attach_database(connection: duckdb.DuckDBPyConnection, job: Job) -> None:
    path = quote_literal(str(job.database or ":memory:"))
    try:
        connection.execute(f"attach {path} as {CATALOG}; use {CATALOG}")
    except duckdb.IOException as error:
        if '": Conflicting lock is held' in str(error):
            raise InputError(f"{job.database} is in use by another run.") from None
        if "not a valid DuckDB database file" in str(error):
            raise InputError(f"{job.database} is not a DuckDB file.") from None
        raise InputError(f"{job.database} cannot be opened: {str(error).splitlines()[0]}") from None


def _build_models(connection: duckdb.DuckDBPyConnection, job: Job, progress: Progress) -> None:
    for name, value in job.parameters.items():
        connection.execute(f"set variable {name} = {quote_literal(value)}")
    builder = ModelBuilder(connection, job, lambda name: progress.show(f"Building {name}"))
    if job.operation:
        result = json.dumps(builder.run_operation(job.operation))
        connection.execute(f"set variable operation_result = {quote_literal(result)}")
    for name in (*job.models, *(() if job.operation else RESULT_MODELS), *job.select):
        builder.build_model(name)
    if job.database:
        connection.execute(f"drop schema {SOURCE} cascade").commit()


def _convert_error(
    error: duckdb.Error | MacroError, job: Job, tables: Mapping[str, Table]
) -> InputError:
    if isinstance(error, duckdb.Error) and (file_error := build_read_error(error, tables.values())):
        return file_error
    if message := re.match(r"(?:Invalid Input Error: )?sync_contracts: (.+)", str(error)):
        labels = {name: file.label or str(file.path) for name, file in job.files.items()}
        return InputError(re.sub(rf"{SOURCE}\.(\w+)", lambda name: labels[name[1]], message[1]))
    if isinstance(error, duckdb.OutOfMemoryException | duckdb.IOException):
        return InputError(
            "DuckDB ran out of memory or disk space. Set TMPDIR to a directory with more space."
        )
    # DuckDB's own message may quote a cell.
    return InputError(
        f"DuckDB raised {type(error).__name__}. Set SYNC_CONTRACTS_DEBUG=1 to see its message, "
        "which may quote your data."
    )
