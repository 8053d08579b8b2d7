"""`sync-contracts tidy`: convert a spreadsheet file to the CSV format of dbt seeds."""

import filecmp
import shutil
from itertools import chain
from pathlib import Path

import click

from sync_contracts.cli.output import INPUT_FILE
from sync_contracts.common.errors import InputError
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.files import read_table, write_csv

_CONTRACT_HEADERS = ("flow_id", "rule_id", "test_id", "source_system", "destination_system")


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=INPUT_FILE)
def command(files: tuple[Path, ...]) -> None:
    """Convert a spreadsheet file to a dbt seed.

    Each FILE becomes a .csv of the same name, in UTF-8 with commas and normalised headers, and
    without titles, empty rows, a totals row or a footer. No cell changes. A file that is replaced
    is kept beside it, as .bak.
    """
    for path in files:
        click.echo(_convert_to_seed(path))


def _convert_to_seed(path: Path) -> str:
    if not path.is_file():
        raise InputError(f"{path}: FILE must be a regular file, not a pipe or a device.")
    seed_path = path.with_suffix(".csv")
    with (
        read_table(path, expected_headers=_CONTRACT_HEADERS, key_names=()) as (table, connection),
        create_temporary_directory(seed_path.resolve().parent) as directory,
    ):
        table.require_unique_headers(_CONTRACT_HEADERS)
        temporary_path = directory / seed_path.name
        cursor = connection.execute(table.sql)
        write_csv(
            temporary_path,
            table.columns,
            chain.from_iterable(iter(lambda: cursor.fetchmany(4096), [])),
        )
        if not seed_path.exists():
            temporary_path.replace(seed_path)
            return f"{path}: wrote {seed_path}"
        if filecmp.cmp(temporary_path, seed_path, shallow=False):
            return f"{seed_path}: already tidy"
        backup_path = shutil.copy2(seed_path, _find_backup_path(seed_path))
        shutil.copymode(seed_path, temporary_path)
        temporary_path.replace(seed_path.resolve())
    return f"{path}: wrote {seed_path}, and kept the old one as {backup_path}"


def _find_backup_path(seed_path: Path) -> Path:
    backup_path, number = seed_path.with_name(f"{seed_path.name}.bak"), 1
    while backup_path.exists():
        number += 1
        backup_path = seed_path.with_name(f"{seed_path.name}.{number}.bak")
    return backup_path
