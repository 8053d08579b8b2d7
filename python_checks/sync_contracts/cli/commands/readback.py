"""`sync-contracts readback`: compare a destination export with the expected state."""

from pathlib import Path

import click

from sync_contracts.cli.output import add_result_options
from sync_contracts.cli.readback_options import ReadbackOptions, add_readback_options
from sync_contracts.cli.results import run_checks
from sync_contracts.common.hash_key import load_hash_secret
from sync_contracts.runner import Job


@click.command()
@add_readback_options
@add_result_options
def command(
    options: ReadbackOptions, waivers: Path | None, as_json: bool, json_out: Path | None
) -> None:
    """Compare the EXPECTED state with an export of the DESTINATION.

    Both are CSV, TSV, XLSX or Parquet. With a field map, values are compared by type and blanks
    by policy; without one, every expected column is compared as a string.
    """
    secret = load_hash_secret()
    job = Job(
        files=options.build_input_files(waivers),
        parts=("sync_readback_results",),
        models={"readback": options.create_model("readback")},
        vars={"sync_contracts_readbacks": ["readback"], **secret.vars},
        parameters=secret.parameters,
    )
    run_checks(job, as_json=as_json, json_out=json_out)
