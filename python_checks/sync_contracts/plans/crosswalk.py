"""The CSV file that persists the crosswalk between plans."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import duckdb
from filelock import FileLock, Timeout

from sync_contracts.common.errors import InputError
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.files import read_table
from sync_contracts.files.table import quote_identifier, quote_literal

FORMAT_VERSION = "2"
COLUMNS = (
    *("source_system", "source_id", "destination_system", "destination_id", "entity", "status"),
    *("first_seen", "last_verified", "match_key", "changed_at", "failures", "format_version"),
    *("secret_fingerprint", "restored_at", "restored_by", "restored_ids"),
)
# Existing non-blank values in these columns are never overwritten.
_PRESERVED_COLUMNS = ("source_system", "destination_system", "entity", "match_key", "first_seen")


@dataclass(frozen=True)
class CrosswalkFile:
    path: Path
    numbered_path: Path
    """A copy with a `sync_row` index, which joins updated rows to the original rows."""
    headers: dict[str, str]

    def save(self, connection: duckdb.DuckDBPyConnection) -> None:
        """Replace the file atomically, with mode 600. Other rows and columns keep their values."""
        expressions = dict.fromkeys((*self.headers, *COLUMNS), "null")
        expressions |= {name: f"old.{quote_identifier(name)}" for name in self.headers}
        # These three assignments migrate format 1 rows of every flow.
        expressions["source_id"] = (
            f"if(staged.is_hashed, staged.source_id, {expressions['source_id']})"
        )
        expressions["secret_fingerprint"] = "staged.secret_fingerprint"
        expressions["format_version"] = (
            f"if({expressions['format_version']} != '', '{FORMAT_VERSION}', null)"
        )
        for name in COLUMNS:
            if name in _PRESERVED_COLUMNS:
                expressions[name] = f"coalesce({expressions[name]}, updated.{name})"
            elif name == "last_verified":
                expressions[name] = f"coalesce(updated.{name}, {expressions[name]})"
            else:
                expressions[name] = (
                    f"if(updated.status is null, {expressions[name]}, updated.{name})"
                )
        select_list = (
            f"{sql} as {quote_identifier(self.headers.get(name, name))}"
            for name, sql in expressions.items()
        )
        query = f"""
            select {", ".join(select_list)}
            from given_file.crosswalk as old
            left join ({_HASHED_ROWS_SQL}) as staged on old.sync_row = staged.sync_row
            full join ({_UPDATED_ROWS_SQL}) as updated on old.sync_row = updated.sync_row
            order by cast(old.sync_row as bigint) nulls last, updated.source_id
        """
        target_path = self.path.resolve()
        with create_temporary_directory(target_path.parent) as directory:
            temporary_path = directory / "output"
            connection.execute(
                f"copy ({query}) to {quote_literal(str(temporary_path))} (format csv, header)"
            )
            temporary_path.chmod(0o600)
            temporary_path.replace(target_path)


_FORMATTED_TIMESTAMPS = ", ".join(
    f"strftime({name}, '%Y-%m-%dT%H:%M:%SZ') as {name}"
    for name in ("first_seen", "last_verified", "changed_at", "restored_at")
)
_HASHED_ROWS_SQL = """
    select distinct
        sync_row, is_hashed, current_source_id as source_id,
        current_fingerprint as secret_fingerprint
    from stg_sync__crosswalk where is_hashed
"""
_UPDATED_ROWS_SQL = f"""
    select updated.*, '{FORMAT_VERSION}' as format_version, original.sync_row
    from (
        select * replace ({_FORMATTED_TIMESTAMPS}, cast(failures as text) as failures)
        from sync_crosswalk
    ) as updated
    left join (
        select distinct sync_row, source_system, destination_system, entity, match_key,
            unnest([source_id, hashed_id]) as source_id
        from stg_sync__crosswalk where is_chosen
    ) as original using (source_system, destination_system, entity, match_key, source_id)
"""


@contextmanager
def open_crosswalk(path: Path, temporary_directory: Path) -> Iterator[CrosswalkFile]:
    """Lock and open the crosswalk at `path`. A missing file is treated as empty."""
    path.resolve().parent.mkdir(parents=True, exist_ok=True)
    with _acquire_lock(path):
        source = path
        if not path.exists():
            source = temporary_directory / "empty.csv"
            source.write_text(",".join(COLUMNS) + "\n", encoding="utf-8")
        elif path.suffix.lower() in (".xlsx", ".parquet"):
            raise InputError(f"{path}: --crosswalk must be a CSV file, because plan updates it.")
        numbered_path = temporary_directory / "crosswalk.parquet"
        expected_headers = ("source_id", "destination_id")
        with read_table(source, expected_headers=expected_headers, is_streamed=True) as (
            table,
            connection,
        ):
            connection.execute(
                f"copy (select *, row_number() over () as sync_row from ({table.sql})) "
                f"to {quote_literal(str(numbered_path))}"
            )
        yield CrosswalkFile(
            path, numbered_path, dict(zip(table.columns, table.headers, strict=True))
        )


@contextmanager
def _acquire_lock(path: Path) -> Iterator[None]:
    """The kernel releases the lock when its process ends. An I/O error stays an OSError."""
    target_path = path.resolve()
    try:
        lock = FileLock(target_path.with_name(f".{target_path.name}.lock")).acquire(blocking=False)
    except Timeout:
        raise InputError(f"{path} is in use by another plan. Retry when it ends.") from None
    with lock:
        yield
