"""`sync-contracts writers`: audit each field's writers from the CRM's property history."""

import os
from dataclasses import replace
from pathlib import Path

import click

from sync_contracts.cli.output import INPUT_FILE, OUTPUT_FILE, add_result_options
from sync_contracts.cli.results import run_checks
from sync_contracts.common.errors import InputError
from sync_contracts.common.hash_key import load_hash_secret
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.files import hubspot_json, write_csv
from sync_contracts.runner import InputFile, Job, get_contract_files

HISTORY_INPUT = "sync_field_history"
HISTORY_HEADERS = ("field", "value", "name", "timestamp", "newvalue", "createddate", "record_id")


@click.command()
@click.argument("history", type=INPUT_FILE)
@click.option("--inventory", type=INPUT_FILE, required=True, help="The flow inventory.")
@click.option("--map", "field_map", type=INPUT_FILE, required=True, help="The field map.")
@click.option("--flow", required=True, metavar="ID", help="The flow whose fields to audit.")
@click.option("--writers", type=INPUT_FILE, help="Maps history sources to writers.")
@click.option("--records", type=INPUT_FILE, help="Record IDs with their last-modified time.")
@click.option("--days", type=click.IntRange(1, 36_500), help="The audit window. Default: 90.")
@click.option("--save-rows", type=OUTPUT_FILE, help="Save HubSpot's JSON as CSV, for `load`.")
@add_result_options
def command(
    history: Path,
    inventory: Path,
    field_map: Path,
    flow: str,
    writers: Path | None,
    records: Path | None,
    days: int | None,
    save_rows: Path | None,
    waivers: Path | None,
    as_json: bool,
    json_out: Path | None,
) -> None:
    """Audit the writers of a flow's fields against the contract.

    HISTORY is HubSpot's batch read with propertiesWithHistory, as JSON; a loader's table of
    HubSpot property history or Salesforce field history; or rows of record_id, field, value,
    changed_at, source_type and source_id.
    """
    contract_paths = {
        "flow_inventory": inventory,
        "field_map": field_map,
        "writers": writers,
        "waivers": waivers,
    }
    files = get_contract_files(contract_paths)
    files[HISTORY_INPUT] = InputFile(history, HISTORY_HEADERS)
    if records:
        files["sync_changed_records"] = InputFile(records, ("id", "record_id"))
    secret = load_hash_secret()
    variables: dict[str, object] = {
        "sync_contracts_audited_flow": flow.strip().lower(),
        **secret.vars,
    }
    if days:
        variables["sync_contracts_writer_window_days"] = days
    job = Job(files, ("sync_writer_results",), vars=variables, parameters=secret.parameters)
    if not hubspot_json.is_json(history):
        if save_rows:
            raise InputError(
                f"--save-rows requires HubSpot's JSON, but {history} is a table. Omit the option."
            )
        run_checks(job, as_json=as_json, json_out=json_out)
    with create_temporary_directory() as temporary_directory:
        csv_path = save_rows or Path(temporary_directory, "history.csv")
        _write_private_history(history, csv_path)
        job = replace(
            job,
            files=files | {HISTORY_INPUT: InputFile(csv_path, HISTORY_HEADERS, label=str(history))},
        )
        run_checks(job, as_json=as_json, json_out=json_out)


def _write_private_history(history: Path, output_path: Path) -> None:
    """Convert HubSpot's JSON to CSV. The values may be personal, so a new file has mode 600."""
    previous_umask = os.umask(0o077)
    try:
        write_csv(
            output_path, hubspot_json.HISTORY_COLUMNS, hubspot_json.read_history_rows(history)
        )
    finally:
        os.umask(previous_umask)
