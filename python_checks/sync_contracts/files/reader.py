"""Detects a file's format from its signature, and opens the file as a table."""

import re
import shutil
import tempfile
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sync_contracts.common.errors import InputError
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.files.delimited import open_delimited
from sync_contracts.files.parquet import scan_parquet, verify_parquet
from sync_contracts.files.scan import scan_records, scan_regular_csv
from sync_contracts.files.table import MAX_CONTRACT_BYTES, SkippedRow, Table

if TYPE_CHECKING:
    import duckdb

_PARQUET_SIGNATURE = b"PAR1"
_ZIP_SIGNATURE = b"PK\x03\x04"
_UNSUPPORTED_FORMATS: dict[bytes | tuple[bytes, ...], str] = {
    b"\xd0\xcf\x11\xe0": "legacy or encrypted Excel. Save it as unencrypted XLSX or CSV",
    b"\x1f\x8b": "a compressed file. Decompress it first",
    # Salesforce's .xls reports are HTML.
    (b"<hea", b"<htm", b"<!DO", b"<tab", b"<?xm"): "HTML or XML. Export the data as CSV",
    b"%PDF": "a PDF. Export the data as CSV or XLSX",
}
_SOURCE_FILE_NAME = "source"
_SCAN_PATTERN = re.compile(r" from read_(csv|parquet)\('((?:[^']|'')*)'")


def open_table(
    path: Path,
    temporary_directory: Path,
    *,
    expected_headers: Collection[str] = (),
    is_contract: bool = False,
    key_names: Sequence[str] | None = None,
) -> Table:
    """Open `path` for DuckDB. Pass any error from the table's `sql` to `build_read_error`.

    The caller deletes `temporary_directory` after reading the table. `expected_headers` identifies
    the header below title rows. `key_names` lists candidate names of the key column and may be
    empty; unless it is None, a totals row is detected and skipped.
    """
    return _open_by_format(
        path, temporary_directory, expected_headers, is_contract, key_names, in_place=True
    )


@contextmanager
def read_table(
    path: Path,
    *,
    expected_headers: Collection[str] = (),
    is_contract: bool = False,
    is_streamed: bool = False,
    key_names: Sequence[str] | None = None,
) -> Iterator[tuple[Table, duckdb.DuckDBPyConnection]]:
    """Yield the table and a new DuckDB connection to run its `sql` in.

    All rows are validated first, unless `is_streamed` is set: then an invalid row fails the query.
    """
    import duckdb

    with (
        create_temporary_directory() as temporary_directory,
        duckdb.connect(config={"temp_directory": str(temporary_directory / "spill")}) as connection,
    ):
        table = _open_by_format(
            path,
            temporary_directory,
            expected_headers,
            is_contract,
            key_names,
            in_place=is_streamed,
        )
        try:
            yield table, connection
        except duckdb.Error as error:
            raise build_read_error(error, [table]) or error from None


def build_read_error(error: duckdb.Error, tables: Iterable[Table]) -> InputError | None:
    """Return an error with the file, row and cause of `error`, or None if no file caused it.

    DuckDB's message quotes the line, so raise the result `from None`. Call this before the
    temporary directory is deleted.
    """
    for table in tables:
        scan = _SCAN_PATTERN.search(table.sql)
        if scan is None:
            continue
        source = Path(scan[2].replace("''", "'")).with_name(_SOURCE_FILE_NAME)
        try:
            if scan[1] == "parquet":
                verify_parquet(table)
            elif source.parent.name in str(error):
                deque(open_delimited(table.path, source, table.headers).read_records([]), maxlen=0)
                return InputError(
                    f"{table.path}: DuckDB cannot parse a row. "
                    "Rewrite the file with `sync-contracts tidy`."
                )
        except InputError as input_error:
            return input_error
    return None


def read_rows(
    path: Path, *, expected_headers: Collection[str] = (), is_contract: bool = False
) -> list[dict[str, str | None]]:
    """Return all rows as dicts by normalized column name. Raise if an expected header repeats."""
    with read_table(path, expected_headers=expected_headers, is_contract=is_contract) as (
        table,
        connection,
    ):
        table.require_unique_headers(expected_headers)
        rows = connection.execute(table.sql).fetchall()
    return [dict(zip(table.columns, row, strict=True)) for row in rows]


def _open_by_format(
    path: Path,
    temporary_directory: Path,
    expected_headers: Collection[str],
    is_contract: bool,
    key_names: Sequence[str] | None,
    *,
    in_place: bool,
) -> Table:
    directory = Path(tempfile.mkdtemp(prefix="table_", dir=temporary_directory)).absolute()
    source, copy_path = _link_or_copy(path, directory / _SOURCE_FILE_NAME), directory / "copy"
    if is_contract and source.stat().st_size > MAX_CONTRACT_BYTES:
        raise InputError(f"{path}: the file exceeds the 50 MB limit for a contract.")
    with source.open("rb") as file:
        signature = file.read(4)
    for prefix, description in _UNSUPPORTED_FORMATS.items():
        if signature.startswith(prefix):
            raise InputError(f"{path}: unsupported format: {description}.")
    if signature == _PARQUET_SIGNATURE:
        return _report_skipped_rows(scan_parquet(path, source, copy_path, key_names), ())
    if signature == _ZIP_SIGNATURE:
        from sync_contracts.files.workbook import open_workbook

        sheet, other_sheet_names = open_workbook(path, source, expected_headers)
        # A contract workbook has one sheet for each contract, so unread sheets are expected.
        if other_sheet_names and not is_contract:
            skipped_names = " or ".join(other_sheet_names)
            click.echo(
                f"{path}: read the sheet {sheet.worksheet.name}, and not {skipped_names}.",
                err=True,
            )
        table = scan_records(path, sheet.header, sheet.read_records, copy_path, key_names)
        return _report_skipped_rows(table, sheet.titles)
    delimited_file = open_delimited(path, source, expected_headers)
    regular_table = (
        scan_regular_csv(delimited_file, copy_path, detect_totals=key_names is not None)
        if in_place
        else None
    )
    table = regular_table or scan_records(
        path, delimited_file.header, delimited_file.read_records, copy_path, key_names
    )
    return _report_skipped_rows(table, delimited_file.titles)


def _report_skipped_rows(table: Table, titles: Sequence[SkippedRow]) -> Table:
    """Return `table` with `titles` among its skipped rows, and print their row numbers."""
    skipped_rows = (*titles, *table.skipped_rows)
    for kind, rows in groupby(skipped_rows, lambda row: row.kind):
        row_numbers = [str(row.number) for row in rows]
        noun = "row" if len(row_numbers) == 1 else "rows"
        click.echo(f"{table.path}: skipped {noun} {', '.join(row_numbers)} ({kind}).", err=True)
    return replace(table, skipped_rows=skipped_rows)


def _link_or_copy(path: Path, link_path: Path) -> Path:
    """DuckDB interprets `*`, `[` and `.gz` in a file name, and a pipe can be read only once."""
    if path.is_file():
        link_path.symlink_to(path.resolve())
    else:
        with path.open("rb") as stream, link_path.open("wb") as output_file:
            shutil.copyfileobj(stream, output_file)
    return link_path
