"""Connections to the warehouse of a dbt profile, opened by dbt's own adapters."""

import os
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sync_contracts.common.errors import InputError

_LOCK_TIMEOUT_SECONDS = 2


class LockedError(InputError):
    """Another process has the DuckDB file open."""


class NotBuiltError(InputError):
    """The model's relation or the database file does not exist."""


def read_credentials(project_dir: Path, profiles_dir: Path, target: str | None) -> Any:
    from dbt.config.profile import Profile, read_profile
    from dbt.config.project import load_raw_project
    from dbt.config.renderer import ProfileRenderer
    from dbt.flags import set_flags
    from dbt_common.context import set_invocation_context
    from dbt_common.events.event_manager_client import cleanup_event_logger
    from dbt_common.exceptions import DbtBaseException
    from dotenv import dotenv_values

    # Adapters log to standard output by default.
    cleanup_event_logger()
    set_flags(Namespace(LOG_CACHE_EVENTS=False))  # type: ignore[no-untyped-call]
    dotenv_variables = {
        name: value or "" for name, value in dotenv_values(project_dir / ".env").items()
    }
    set_invocation_context(dotenv_variables | dict(os.environ))
    renderer = ProfileRenderer({})
    try:
        name = renderer.render_value(load_raw_project(str(project_dir)).get("profile"))
        profiles = read_profile(str(profiles_dir))
        credentials: Any = Profile.from_raw_profiles(profiles, name, renderer, target).credentials
    except DbtBaseException as error:
        cause = get_first_line(error).partition(" The valid target names")[0]
        raise InputError(f"{profiles_dir / 'profiles.yml'}: {cause}") from None
    if credentials.type == "duckdb" and is_file_database(credentials):
        credentials.path = str(project_dir / Path(credentials.path).expanduser())
    return credentials


@contextmanager
def connect(credentials: Any, *, create: bool = False) -> Iterator[Any]:
    """Yield a DB-API connection. A missing DuckDB file is created only if `create` is set."""
    if credentials.type == "duckdb":
        connection = _open_duckdb(credentials, create)
    else:
        connection = _open_adapter_connection(credentials)
    with closing(connection):
        yield connection


def fetch_rows(connection: Any, sql: str, model: str) -> list[dict[str, Any]]:
    column_names, rows = fetch_table(connection, sql, model)
    return [dict(zip(column_names, row, strict=True)) for row in rows]


def fetch_table(connection: Any, sql: str, model: str) -> tuple[list[str], list[tuple[Any, ...]]]:
    cursor = connection.cursor()
    try:
        cursor.execute(sql)
        rows = cursor.fetchall()
    except Exception as error:  # The drivers share no exception base class.
        cause = get_first_line(error)
        if "does not exist" in cause or "TABLE_OR_VIEW_NOT_FOUND" in cause:
            raise NotBuiltError(f"{model} is not built yet. Run `dbt build`. ({cause})") from None
        raise InputError(f"The query on {model} failed: {cause}") from None
    return [column[0] for column in cursor.description], rows


def is_file_database(credentials: Any) -> bool:
    return not (
        credentials.is_motherduck or credentials.path == ":memory:" or "://" in credentials.path
    )


def _open_duckdb(credentials: Any, create: bool) -> Any:
    import duckdb
    from dbt.adapters.duckdb.environments import Environment

    if credentials.path == ":memory:":
        raise InputError(
            "The DuckDB target has `path: :memory:`, which is not persistent. Set `path` to a file "
            "in profiles.yml."
        )
    if is_file_database(credentials) and not create and not Path(credentials.path).exists():
        raise NotBuiltError(f"{credentials.path}: database file not found. Run `dbt build`.")
    deadline = time.monotonic() + _LOCK_TIMEOUT_SECONDS
    while True:
        try:
            return Environment.initialize_db(credentials)
        except duckdb.Error as error:
            if "Could not set lock" not in str(error):
                raise InputError(
                    f"DuckDB cannot open the warehouse: {get_first_line(error)}"
                ) from None
            if time.monotonic() > deadline:
                raise LockedError(
                    f"{credentials.path}: another program has this DuckDB file open. "
                    "Close that program or wait for it to exit, and retry."
                ) from None
            time.sleep(0.1)


def _open_adapter_connection(credentials: Any) -> Any:
    from dbt.adapters.contracts.connection import Connection
    from dbt.adapters.factory import get_adapter_class_by_name
    from dbt_common.exceptions import DbtBaseException

    adapter: Any = get_adapter_class_by_name(credentials.type)
    try:
        return adapter.ConnectionManager.open(
            Connection(type=credentials.type, name="sync_contracts", credentials=credentials)
        ).handle
    except DbtBaseException as error:
        raise InputError(
            f"Cannot reach the {credentials.type} warehouse; check the target in profiles.yml: "
            f"{get_first_line(error)}"
        ) from None


def get_first_line(error: Exception) -> str:
    """Return the first line of `error`. Later lines may quote credentials or cell values."""
    lines = (line.strip() for line in str(error).splitlines())
    return next((line for line in lines if line and not line.endswith(" Error")), "unknown cause")
