"""The state directory, which contains the DuckDB database and the review page's decisions."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import duckdb

from sync_contracts.common.errors import InputError
from sync_contracts.files.table import quote_literal
from sync_contracts.runner.relations import CATALOG

DECISION_COLUMNS = (
    *("left_system", "left_id", "right_system", "right_id", "decision", "decided_by", "decided_at"),
    *("entity", "left_account", "left_environment", "right_account", "right_environment", "note"),
)


@dataclass(frozen=True)
class State:
    directory: Path

    @property
    def warehouse(self) -> Path:
        """The file stem must be CATALOG, because DuckDB derives the catalog name from it."""
        return self.directory / f"{CATALOG}.duckdb"

    @property
    def decisions(self) -> Path:
        return self.directory / "decisions.csv"

    @property
    def last_run(self) -> Path:
        """The arguments of the last run, which the review page repeats to apply decisions."""
        return self.directory / "last_run.json"

    def save_arguments(self, arguments: Sequence[str]) -> None:
        last_run = {"format_version": 1, "arguments": arguments}
        self.last_run.write_text(json.dumps(last_run, indent=2), encoding="utf-8")

    def raise_if_database_missing(self) -> None:
        if self.last_run.exists() and not self.warehouse.exists():
            raise InputError(
                f"State database not found: {self.warehouse}. Restore it with --restore "
                "identity_ledger.csv, or pass a new --state directory to assign IDs from scratch."
            )

    def create(self) -> None:
        self.directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError), self.decisions.open("x", encoding="utf-8") as file:
            file.write(",".join(DECISION_COLUMNS) + "\n")

    def purge_erased_rows(self, connection: duckdb.DuckDBPyConnection) -> bool:
        """Rewrite the database file after a new erasure, and return whether it was rewritten.

        DuckDB keeps deleted rows in the file's free blocks.
        """
        connection.execute("create table if not exists shredded (erasures bigint)")
        erasure_count_query = "select count(*) from identity_ledger where event = 'erase'"
        pending_query = (
            f"select 1 where ({erasure_count_query}) "
            "> (select coalesce(max(erasures), 0) from shredded)"
        )
        if not connection.execute(pending_query).fetchall():
            return False
        new_database = self.directory / "rewriting.duckdb"
        for stale_file in self.directory.glob("rewriting.duckdb*"):
            stale_file.unlink()
        connection.execute(
            f"attach {quote_literal(str(new_database))} as rewritten; "
            f"copy from database {CATALOG} to rewritten; "
            f"insert into rewritten.shredded {erasure_count_query}; "
            f"detach rewritten; checkpoint {CATALOG}"
        )
        new_database.replace(self.warehouse)
        return True
