"""An in-memory SQLite copy of one build and its pending decisions. It is not thread-safe."""

import sqlite3
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sync_contracts.review.decisions import FileSignature
from sync_contracts.review.last_build import Tables
from sync_contracts.review.tabs import get_tab_name

type Row = sqlite3.Row
type KeyPair = tuple[str, str]
"""(left_key, right_key) in sorted order. right_key is "" for a decision on a single record."""

_SCHEMA_SQL = Path(__file__).with_name("index.sql").read_text(encoding="utf-8")
_OVERLAY_SQL = Path(__file__).with_name("overlay.sql").read_text(encoding="utf-8")
_INCOMING_COLUMNS = (
    *("entity", "left_system", "left_id", "left_account", "left_environment"),
    *("right_system", "right_id", "right_account", "right_environment"),
    *("decision", "decided_by", "decided_at"),
)
_CASE_INSENSITIVE_COLUMNS = {"entity", "left_environment", "right_environment", "decision"}


def format_timestamp(timestamp: datetime) -> str:
    """Return ISO 8601 in UTC, which sorts as text and which spreadsheets do not reformat."""
    utc_timestamp = timestamp.astimezone(UTC) if timestamp.tzinfo else timestamp
    return utc_timestamp.replace(tzinfo=None).isoformat(timespec="milliseconds") + "Z"


sqlite3.register_adapter(datetime, format_timestamp)


class ReviewIndex:
    def __init__(self, tables: Tables) -> None:
        self.file_signature: FileSignature | None = None
        """The signature of the decisions file at the last overlay."""
        self._connection = sqlite3.connect(":memory:", check_same_thread=False, autocommit=True)
        self._connection.row_factory = sqlite3.Row
        self._connection.create_function("get_tab_name", 4, get_tab_name, deterministic=True)
        # Sorts would otherwise spill personal values into temporary files.
        self._connection.execute("pragma temp_store = memory")
        self._connection.execute("begin")
        for table_name, (columns, rows) in tables.items():
            self._connection.execute(f"create table {table_name} ({', '.join(columns)})")
            self._insert_rows(table_name, len(columns), rows)
        self._connection.executescript(_SCHEMA_SQL)
        self._connection.execute("commit")
        self.built_at: str = self.fetch_value("select max(built_at) from build") or ""
        self.clear_overlay()

    def close(self) -> None:
        self._connection.close()

    def clear_overlay(self) -> None:
        """Reset `effective_decisions` to the decisions that the build read."""
        self._connection.executescript(
            """delete from effective_decisions;
            insert into effective_decisions select null, *, null, null from applied_decisions"""
        )

    def overlay_decisions(self, rows: Iterable[Mapping[str, str]], saved_at: datetime) -> None:
        """Apply `rows` of the decisions file. `saved_at` replaces a non-ISO 8601 `decided_at`."""
        self._connection.execute("begin")
        self._insert_rows("incoming_decisions", len(_INCOMING_COLUMNS), map(_normalize_row, rows))
        self._connection.execute(_OVERLAY_SQL, {"saved_at": saved_at})
        self._connection.execute("delete from incoming_decisions")
        self._connection.execute("commit")

    def fetch_rows(self, sql: str, *parameters: object) -> list[Row]:
        return self._connection.execute(sql, parameters).fetchall()

    def fetch_row(self, sql: str, *parameters: object) -> Row | None:
        return next(iter(self.fetch_rows(sql, *parameters)), None)

    def fetch_value(self, sql: str, *parameters: object) -> Any:
        row = self.fetch_row(sql, *parameters)
        return row[0] if row else None

    def find_record(self, record_key: str) -> Row | None:
        return self.fetch_row("select * from records where record_key = ?", record_key)

    def get_counts(self, category: str) -> dict[str, int]:
        """Return open items by band if `category` is a tab, or decisions by state for "state"."""
        sql = "select name, row_count from counters where category = ? and row_count > 0"
        return {row["name"]: row["row_count"] for row in self.fetch_rows(sql, category)}

    def _insert_rows(self, table_name: str, column_count: int, rows: Iterable[Any]) -> None:
        placeholders = ", ".join("?" * column_count)
        self._connection.executemany(f"insert into {table_name} values ({placeholders})", rows)


def _normalize_row(row: Mapping[str, str]) -> list[object]:
    cells: list[object] = [
        (row.get(name, "").lower() if name in _CASE_INSENSITIVE_COLUMNS else row.get(name)) or None
        for name in _INCOMING_COLUMNS
    ]
    try:
        cells[-1] = datetime.fromisoformat(row["decided_at"])
    except ValueError:
        cells[-1] = None
    return cells
