"""Reads the review models from a warehouse without blocking a concurrent build."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from sync_contracts.common.errors import InputError
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.project import warehouse
from sync_contracts.review.decisions import FileSignature, read_file_signature

type Tables = dict[str, tuple[list[str], list[tuple[Any, ...]]]]
"""The column names and initial rows of each table of `ReviewIndex`, by table name."""
type DatabaseVersion = tuple[FileSignature | None, FileSignature | None]
"""The signatures of a DuckDB file and of its write-ahead log."""

BUILD_MODEL = "int_identity__review_build"

_QUERIES_BY_TABLE = {
    "build": "select built_at from {int_identity__review_build}",
    "decision_ranks": "select * from {int_identity__review_decision_ranks}",
    "records": "select * from {int_identity__review_records}",
    "proposals": "select * from {int_identity__review_queue}",
    "dependents": "select * from {int_identity__review_holdings}",
    "coverage": "select * from {identity_coverage}",
    "census": "select record_key, reason, former_id, merged_into from {identity_census}",
    "built_decisions": """
        select
            left_key, right_key, decision, decided_by, decided_at,
            written_as as subject, error_code, recency as precedence_rank
        from {int_identity__decisions}
    """,
    "unapplied_findings": """
        select subject, message from {sync_identity_results}
        where rule_id = 'IR01' and row_type = 'finding'
    """,
    "campaigns": """
        with member_counts as (
            select
                campaign_id, count(*) as member_count, count(company_id) as attributed_count,
                count(case when has_responded then 1 end) as responded_count
            from {identity_campaign_members} group by campaign_id
        )
        select
            campaigns.canonical_id, campaigns.name, coalesce(member_count, 0) as member_count,
            coalesce(responded_count, 0) as responded_count,
            coalesce(attributed_count, 0) as attributed_count
        from {identity_campaigns} as campaigns
        left join member_counts on campaigns.canonical_id = member_counts.campaign_id
        where campaigns.status = 'active'
    """,
}


class _RelationResolver(dict[str, str]):
    """A mapping for `str.format_map` that resolves each model name on lookup."""

    def __init__(self, get_relation: Callable[[str], str]) -> None:
        self.get_relation = get_relation

    def __missing__(self, model_name: str) -> str:
        return self.get_relation(model_name)


def fetch_tables(connection: Any, get_relation: Callable[[str], str]) -> Tables:
    relations = _RelationResolver(get_relation)
    return {
        table_name: warehouse.fetch_table(connection, sql.format_map(relations), "Identity")
        for table_name, sql in _QUERIES_BY_TABLE.items()
    }


def read_database_version(path: Path) -> DatabaseVersion:
    return read_file_signature(path), read_file_signature(_get_wal_path(path))


@contextmanager
def open_database_copy(path: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    """Connect to a temporary copy of `path`, because even a read lock on it makes dbt fail."""
    database_signature, wal_signature = version = read_database_version(path)
    if database_signature is None:
        raise warehouse.NotBuiltError(f"Database not found: {path}. Run a build first.")
    _raise_if_locked_or_modified(path, version)
    with create_temporary_directory(path.parent) as directory:
        # Views reference their catalog, whose name DuckDB derives from the file name.
        copy_path = shutil.copyfile(path, directory / path.name)
        if wal_signature:
            shutil.copyfile(_get_wal_path(path), _get_wal_path(copy_path))
        _raise_if_locked_or_modified(path, version)
        try:
            connection = duckdb.connect(copy_path)
        except duckdb.Error as error:
            raise InputError(f"Cannot open {path}: {warehouse.get_first_line(error)}") from None
        with connection:
            yield connection


def _get_wal_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.wal")


def _raise_if_locked_or_modified(path: Path, expected_version: DatabaseVersion) -> None:
    with path.open("rb") as file:
        try:
            # F_TEST detects DuckDB's POSIX write lock without acquiring a lock.
            os.lockf(file.fileno(), os.F_TEST, 0)
        except BlockingIOError, PermissionError:
            pass
        else:
            if read_database_version(path) == expected_version:
                return
    raise warehouse.LockedError(
        f"{path} is locked by another process. Wait for the build to finish, or close the process."
    )
