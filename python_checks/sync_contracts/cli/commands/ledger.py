"""`sync-contracts ledger`: export the project's identity ledger."""

from pathlib import Path

import click

from sync_contracts.common.errors import InputError
from sync_contracts.files.writer import write_csv
from sync_contracts.project.profile import Project, add_project_options


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@add_project_options
def command(file: Path, project: Project) -> None:
    """Export the project's identity ledger as CSV.

    The file contains every ID and decision, and restores them on any engine.
    """
    events = project.query_model("identity_ledger", "select * from {model} order by event_number")
    if not events or any(
        len(events) != events[-1][column] for column in ("event_number", "run_end")
    ):
        raise InputError(
            f"identity_ledger is empty or has lost rows, so {file} is unchanged. "
            "Run `dbt build`, or restore the ledger from a backup."
        )
    write_csv(file, list(events[0]), (list(event.values()) for event in events))
    click.echo(f"Wrote {len(events):,} events to {file}.")
