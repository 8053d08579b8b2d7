"""The backends of the review page: a state directory, or a dbt project."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

from sync_contracts.common.errors import InputError
from sync_contracts.files import normalize_header
from sync_contracts.identity.state import DECISION_COLUMNS, State
from sync_contracts.project import warehouse
from sync_contracts.project.profile import PACKAGE, Project
from sync_contracts.project.scaffold.host import HostProject, read_yaml
from sync_contracts.project.scaffold.seeds import render_seed_properties
from sync_contracts.review.last_build import (
    BUILD_MODEL,
    Tables,
    fetch_tables,
    open_database_copy,
    read_database_version,
)

DECISIONS_SEED = "identity_decisions"
_TEXT_COLUMNS = ("left_id", "right_id", "decided_at")


class ReviewSource(Protocol):
    name: str
    decisions_path: Path
    build_command: str
    """The shell command for a full build, which messages suggest."""

    def read_build_version(self) -> object:
        """Return a value that changes with each build. It is polled, so it must be cheap."""

    def read_tables(self) -> Tables: ...

    def prepare_decisions_file(self) -> None:
        """Create the decisions file and any configuration that a build needs to read it."""

    def run_build(self) -> None:
        """Run a build that applies the decisions. Raise InputError if it fails."""


class StateSource:
    build_command = "sync-contracts identity"

    def __init__(self, state: State) -> None:
        if not state.warehouse.is_file():
            raise InputError(
                f"--state {state.directory} is not a state directory: {state.warehouse.name} is "
                "missing. Create it with "
                f"`sync-contracts identity RECORDS --state {state.directory} "
                "--anchor SYSTEM --out DIR`."
            )
        self.state = state
        self.name = state.directory.resolve().name
        self.decisions_path = state.decisions

    def read_build_version(self) -> object:
        return read_database_version(self.state.warehouse)

    def read_tables(self) -> Tables:
        with open_database_copy(self.state.warehouse) as connection:
            return fetch_tables(connection, str)

    def prepare_decisions_file(self) -> None:
        self.state.create()

    def run_build(self) -> None:
        try:
            arguments = json.loads(self.state.last_run.read_bytes())["arguments"]
        except FileNotFoundError, ValueError, KeyError:
            raise InputError(
                f"{self.state.last_run} is missing or invalid. Run `sync-contracts identity "
                f"--state {self.state.directory}` from the command line."
            ) from None
        command_line = [
            sys.executable,
            "-P",
            "-m",
            PACKAGE,
            "identity",
            f"--state={self.state.directory}",
        ]
        previous_version = self.read_build_version()
        process = subprocess.run(
            [*command_line, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if process.returncode not in (0, 1) or self.read_build_version() == previous_version:
            error_message = (
                process.stderr.rpartition("Error: ")[2].strip() or f"exit code {process.returncode}"
            )
            raise InputError(
                f"`sync-contracts identity` failed with the arguments in {self.state.last_run}: "
                f"{error_message}"
            )


class ProjectSource:
    build_command = "dbt build"

    def __init__(self, project: Project) -> None:
        credentials = project.credentials
        if credentials.type not in ("duckdb", "postgres"):
            raise InputError(
                f"Unsupported adapter type {credentials.type}: the review page supports duckdb and "
                f"postgres. Query identity_proposals, and add decisions to the seed "
                f"{DECISIONS_SEED}."
            )
        if f"model.{PACKAGE}.{BUILD_MODEL}" not in project.manifest["nodes"]:
            raise InputError(
                f"{project.directory}: the identity models are disabled. Set the var "
                "sync_contracts_identity_sources, or pass a state directory with --state."
            )
        self.project = project
        self.name = project.manifest["metadata"]["project_name"]
        self.host = HostProject(project.directory, read_yaml(project.directory / "dbt_project.yml"))
        self.decisions_path = self._find_decisions_path()
        is_file = credentials.type == "duckdb" and warehouse.is_file_database(credentials)
        self._database_path = Path(credentials.path) if is_file else None
        self._is_prepared = False

    def read_build_version(self) -> object:
        if self._database_path:
            return read_database_version(self._database_path)
        with self._open_connection() as connection:
            sql = f"select built_at from {self.project.get_relation(BUILD_MODEL)}"
            return warehouse.fetch_rows(connection, sql, "Identity")

    def read_tables(self) -> Tables:
        with self._open_connection() as connection:
            return fetch_tables(connection, self.project.get_relation)

    def prepare_decisions_file(self) -> None:
        if self._is_prepared and self.decisions_path.exists():
            return
        if not self.decisions_path.exists():
            self.decisions_path.write_text(",".join(DECISION_COLUMNS) + "\n", encoding="utf-8")
            # dbt resolves the package's ref to a new seed only in a full parse.
            target_path = os.environ.get("DBT_TARGET_PATH") or self.host.config.get("target-path")
            for directory in {"target", target_path or "target"}:
                for cache_path in (self.project.directory / directory).rglob(
                    "partial_parse.msgpack"
                ):
                    cache_path.unlink()
        properties_path = self.decisions_path.with_suffix(".yml")
        if not (properties_path.exists() or self.host.describes_seed(self.decisions_path.stem)):
            # dbt would otherwise load the ID 0001009 as 1009.
            text = render_seed_properties(self.decisions_path.stem, DECISION_COLUMNS)
            properties_path.write_text(text, encoding="utf-8")
        self._is_prepared = True

    def run_build(self) -> None:
        """Build only the decisions seed, the identity models and the views that depend on them."""
        seed_selectors = [self.decisions_path.stem] if self.decisions_path.exists() else []
        model_selector = f"{PACKAGE}.identity,resource_type:model"
        selectors = [*seed_selectors, model_selector, *self._list_dependent_views()]
        self.project.build_models(" ".join(selectors))

    def _list_dependent_views(self) -> list[str]:
        """Return selectors for the views that DROP CASCADE removes in a Postgres rebuild."""
        if self._database_path:
            return []
        with self._open_connection() as connection:
            sql = "select table_schema, table_name from information_schema.views"
            _, views = warehouse.fetch_table(connection, sql, "Identity")
        nodes, child_map = self.project.manifest["nodes"], self.project.manifest["child_map"]
        frontier = {
            node_id for node_id, node in nodes.items() if node["fqn"][:2] == [PACKAGE, "identity"]
        }
        frontier |= {f"seed.{self.name}.{self.decisions_path.stem}"} & nodes.keys()
        visited_ids: set[str] = set()
        while frontier:
            visited_ids |= frontier
            frontier = {
                child_id
                for node_id in frontier
                for child_id in child_map[node_id]
                if child_id in nodes
            } - visited_ids
        return [
            ".".join(nodes[node_id]["fqn"])
            for node_id in sorted(visited_ids)
            if (nodes[node_id]["schema"], nodes[node_id]["alias"]) in views
        ]

    def _find_decisions_path(self) -> Path:
        seed_name = (self.host.get_var("inputs") or {}).get(DECISIONS_SEED, DECISIONS_SEED)
        seed = self.project.manifest["nodes"].get(f"seed.{self.name}.{seed_name}")
        if seed:
            if self.host.describes_seed(seed_name):
                _require_text_columns(seed)
            return Path(self.project.directory, seed["original_file_path"])
        if seed_name != DECISIONS_SEED or self.host.find_node(DECISIONS_SEED):
            raise InputError(
                f"{self.project.directory}: the input {DECISIONS_SEED} must be an enabled seed, "
                "because the review page writes to it. Add your table under another name as "
                "`- decisions: TABLE` in sync_contracts_identity_sources, and remove it from "
                "sync_contracts_inputs."
            )
        return self.host.get_directories("seed")[0] / f"{DECISIONS_SEED}.csv"

    @contextmanager
    def _open_connection(self) -> Iterator[Any]:
        connection: Any
        with (
            open_database_copy(self._database_path)
            if self._database_path
            else self.project.connect() as connection
        ):
            if self.project.credentials.type == "postgres":
                # autocommit releases locks after each query. lock_timeout is shorter than
                # deadlock_timeout, so that a deadlock aborts this query instead of dbt.
                connection.autocommit = True
                connection.cursor().execute("set lock_timeout = '300ms'")
            yield connection


def _require_text_columns(seed: dict[str, Any]) -> None:
    column_types = {
        normalize_header(name): column_type
        for name, column_type in seed["config"]["column_types"].items()
    }
    non_text_columns = [
        name for name in _TEXT_COLUMNS if not re.search("(?i)text|char", column_types.get(name, ""))
    ]
    if non_text_columns:
        raise InputError(
            f"In the YAML of the seed {seed['name']}, "
            f"set {', '.join(non_text_columns)} to text under "
            "column_types. Otherwise dbt loads the ID 0001009 as 1009, and converts "
            "timestamps to another time zone."
        )
