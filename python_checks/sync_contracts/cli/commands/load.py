"""`sync-contracts load`: load an export into a warehouse table with text columns."""

import re
from pathlib import Path

import click

from sync_contracts.cli.output import INPUT_FILE
from sync_contracts.common.errors import InputError
from sync_contracts.project.loading import load_file
from sync_contracts.project.profile import Project, add_project_options

_TABLE_NAME_PATTERN = re.compile(r"(?:([a-z_][a-z0-9_]{0,62})\.)?([a-z_][a-z0-9_]{0,62})")


@click.command()
@click.argument("file", type=INPUT_FILE)
@click.option("--as", "name", required=True, metavar="[SCHEMA.]TABLE", help="The target table.")
@click.option("--force", is_flag=True, help="Replace a table that has non-text columns.")
@add_project_options
def command(file: Path, name: str, force: bool, project: Project) -> None:
    """Load an export into the project's warehouse, as text.

    The table's rows are replaced in one transaction. The schema is the dbt target's, unless
    --as specifies one.
    """
    match = _TABLE_NAME_PATTERN.fullmatch(name.lower())
    if match is None:
        raise InputError(
            f"--as {name}: expected TABLE or SCHEMA.TABLE, each of up to 63 letters, digits and "
            "underscores, and not starting with a digit."
        )
    schema, table = match[1] or project.credentials.schema, match[2]
    row_count = load_file(project, file, schema, table, force=force)
    noun = "row" if row_count == 1 else "rows"
    click.echo(f"Loaded {row_count:,} {noun} of {file} into {schema}.{table}.")
