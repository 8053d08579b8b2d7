"""`sync-contracts identity`: assign canonical IDs to the records in the input files."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from sync_contracts.cli.output import INPUT_FILE, add_result_options
from sync_contracts.cli.results import report_results
from sync_contracts.identity.job import Request, build_identity_job
from sync_contracts.identity.outputs import write_outputs
from sync_contracts.identity.state import State
from sync_contracts.runner import run_job

_DIRECTORY_TYPE = click.Path(file_okay=False, path_type=Path)


def _parse_systems(
    _context: click.Context, _option: click.Parameter, values: list[str]
) -> list[str]:
    return [name.strip() for text in values for name in text.split(",") if name.strip()]


def _build_system_option(
    name: str, help_text: str, *, required: bool = False
) -> Callable[[Any], Any]:
    return click.option(
        name,
        multiple=True,
        required=required,
        metavar="SYSTEM",
        callback=_parse_systems,
        help=help_text,
    )


def _build_rerun_arguments(context: click.Context) -> list[str]:
    """Return the arguments for a rerun: paths are absolute, and one-time options are omitted."""
    arguments = []
    for parameter in context.command.params:
        values = context.params.get(parameter.name or "")
        if not values or parameter.name in ("state", "restore", "as_json", "json_out"):
            continue
        for value in values if isinstance(values, list | tuple) else [values]:
            text = str(value.absolute() if isinstance(value, Path) else value)
            is_option = isinstance(parameter, click.Option)
            arguments.append(f"{parameter.opts[0]}={text}" if is_option else text)
    return arguments


@click.command()
@click.argument("records", nargs=-1, required=True, type=INPUT_FILE)
@click.option(
    "--state", required=True, type=_DIRECTORY_TYPE, help="The state directory, for the ledger."
)
@click.option(
    "--out", required=True, type=_DIRECTORY_TYPE, help="The output directory for CSV files."
)
@_build_system_option(
    "--anchor", "A system whose records get an ID when first seen.", required=True
)
@click.option("--decisions", multiple=True, type=INPUT_FILE, help="Manual match decisions.")
@_build_system_option("--complete", "A system whose missing records have been deleted.")
@_build_system_option("--priority", "A system whose values take precedence over the anchors'.")
@click.option("--field-map", type=INPUT_FILE, help="The field map, for each field's owner.")
@click.option("--approvals", type=INPUT_FILE, help="Approvals for removals held by a guard.")
@click.option(
    "--campaign-members", multiple=True, type=INPUT_FILE, help="Campaign membership rows."
)
@click.option("--lifecycle", multiple=True, type=INPUT_FILE, help="Each person's stage changes.")
@click.option(
    "--date-order", type=click.Choice(["dmy", "mdy"]), help="The order of day and month in dates."
)
@click.option(
    "--restore", type=INPUT_FILE, help="An identity_ledger.csv to initialize --state from."
)
@add_result_options
def command(
    *,
    records: tuple[Path, ...],
    state: Path,
    out: Path,
    anchor: list[str],
    decisions: tuple[Path, ...],
    complete: list[str],
    priority: list[str],
    field_map: Path | None,
    approvals: Path | None,
    campaign_members: tuple[Path, ...],
    lifecycle: tuple[Path, ...],
    date_order: str | None,
    restore: Path | None,
    waivers: Path | None,
    as_json: bool,
    json_out: Path | None,
) -> None:
    """Assign a persistent ID to each company, person and campaign.

    Records are linked automatically only on a stable ID. Other matches require a decision
    in --decisions or from `sync-contracts review`. Options that name a system may be repeated.
    """
    contracts = {"field_map": field_map, "approvals": approvals, "waivers": waivers}
    request = Request(
        state=State(state),
        sources={
            "records": records,
            "campaign_members": campaign_members,
            "lifecycle": lifecycle,
            "decisions": decisions,
            "ledger": [restore] if restore else [],
        },
        anchors=anchor,
        complete=complete,
        priority=priority,
        date_order=date_order,
        contracts={name: path for name, path in contracts.items() if path},
    )
    if not restore:
        request.state.raise_if_database_missing()
    request.state.create()
    out.mkdir(parents=True, exist_ok=True)
    while True:
        with run_job(build_identity_job(request)) as connection:
            # An erased record may have made a match ambiguous, so matching runs again without it.
            if request.state.purge_erased_rows(connection):
                continue
            if backup_path := write_outputs(connection, out):
                click.echo(
                    f"The ledger in {out} does not match {state}, so it is kept as {backup_path}. "
                    "To reuse its IDs, pass its --state, or --restore it into a new directory.",
                    err=True,
                )
            request.state.save_arguments(_build_rerun_arguments(click.get_current_context()))
            report_results(connection, as_json=as_json, json_out=json_out)
